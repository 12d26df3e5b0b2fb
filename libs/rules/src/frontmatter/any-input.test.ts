import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { AGENT, SKILL } from '@agentlint/harness/markdown/examples';

const PLACES = [
  AGENT,
  SKILL,
  'CLAUDE.md',
  'GEMINI.md',
  '.cursor/rules/a.mdc',
  '.agents/skills/a/SKILL.md',
  '.gemini/agents/a.md',
  '.opencode/agents/a.md',
  '.github/instructions/a.instructions.md',
];
const KEYS = [
  'name',
  'description',
  'globs',
  'tools',
  'modle',
  'alwaysApply',
  'applyTo',
  'constructor',
  '__proto__',
  '  a',
];
const VALUES = [
  '',
  'a',
  'a: b',
  '[a, b]',
  '[]',
  '|',
  '>',
  '"true"',
  'a #1',
  '#f00',
  'a --- b',
  '*.ts',
  '{',
  '\n- a',
  '\n  b',
  '&a',
  '12',
];
const WORDS = [
  '@a.md',
  '@a.md,',
  '@b',
  '`',
  '``',
  '**',
  '@',
  '\n',
  '\n\n',
  '---',
  '# a',
  '~~~',
  '[',
  '](a)',
  '<!--',
  '{{args}}',
  '$1',
];

const field = fc
  .tuple(fc.constantFrom(...KEYS), fc.constantFrom(...VALUES))
  .map(([key, value]) => `${key}: ${value}\n`);
const document = fc
  .tuple(
    fc.constantFrom('---\n', '---\n', '\n---\n', ''),
    fc.array(field, { maxLength: 4 }),
    fc.constantFrom('---\n', '---\n', ''),
    fc.array(fc.constantFrom(...WORDS), { maxLength: 12 }),
  )
  .map(([open, fields, close, words]) => open + fields.join('') + close + words.join(' '));

it('judges any Markdown without a crash, inside the file, and alike for LF and CRLF', async () => {
  const texts = fc.sample(document, { seed: 7, numRuns: 24 });
  const [lf, crlf] = await Promise.all(
    ['\n', '\r\n'].map((lineEnd) => {
      const entries = texts.flatMap((text, at) =>
        [...PLACES, 'a.md'].map((place) => [`${at}/${place}`, text.replaceAll('\n', lineEnd)]),
      );
      return withTree({ files: Object.fromEntries(entries) }, (cwd) => lint({ cwd, workers: 0 }));
    }),
  );
  const places = (report) => report.findings.map(({ file, line, column, rule }) => `${file}:${line}:${column} ${rule}`);
  expect(lf.failures).toBeUndefined();
  expect(new Set(lf.findings.map(({ rule }) => rule)).size).toBeGreaterThan(10);
  expect(places(crlf)).toEqual(places(lf));
  for (const { file, endLine, endColumn } of lf.findings) {
    expect(endColumn - 1).toBeLessThanOrEqual(texts[Number.parseInt(file)].split('\n')[endLine - 1].length);
  }
});
