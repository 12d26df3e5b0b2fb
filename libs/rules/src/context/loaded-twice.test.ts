import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { WORKFLOW } from './examples';
import rule from './loaded-twice';

const tester = testerFor(rule);
const cursor = (text, header = 'alwaysApply: true') => `---\n${header}\n---\n\n${text}`;
const found = async (files, symlinks) =>
  (await tester.findings({ files, symlinks })).map(({ file, severity, message }) => `${file} ${severity} ${message}`);

it('reports the later of two rules, whatever their line ends and bullets that only one has', async () => {
  const files = {
    '.cursor/rules/a.mdc': cursor(WORKFLOW),
    '.cursor/rules/b/a.mdc': cursor(`${WORKFLOW}- Never push to the main branch.\n`).replaceAll('\n', '\r\n'),
  };
  expect(await found(files)).toEqual([
    ".cursor/rules/b/a.mdc warning 6 lines of this file are also in '.cursor/rules/a.mdc', and Cursor loads both at every start",
  ]);
});
it.each([
  ['a rule and CLAUDE.md', { 'CLAUDE.md': WORKFLOW, '.claude/rules/a.md': WORKFLOW }, '.claude/rules/a.md warning'],
  ['a file and its import', { 'CLAUDE.md': `${WORKFLOW}\n@a.md\n`, 'a.md': WORKFLOW }, 'CLAUDE.md warning'],
  [
    "a tool's rule and the shared file",
    { 'AGENTS.md': WORKFLOW, '.cursor/rules/a.mdc': cursor(WORKFLOW) },
    '.cursor/rules/a.mdc info',
  ],
  [
    'lines that end in a lone CR',
    { 'CLAUDE.md': `@a.md\n\n${WORKFLOW.replaceAll('\n', '\r')}`, 'a.md': WORKFLOW },
    'CLAUDE.md warning',
  ],
  ['a package and the root', { 'AGENTS.md': WORKFLOW, 'a/AGENTS.md': WORKFLOW }, 'a/AGENTS.md info'],
])('reports %s once', async (_, files, start) => {
  expect((await found(files)).map((line) => line.slice(0, start.length))).toEqual([start]);
});
it('accepts copies that no tool loads together', async () => {
  const scoped = cursor(WORKFLOW, 'globs: src/**');
  expect(await found({ '.cursor/rules/a.mdc': cursor(WORKFLOW), '.cursor/rules/b.mdc': scoped })).toEqual([]);
  expect(await found({ 'AGENTS.md': WORKFLOW, 'CLAUDE.md': WORKFLOW, 'GEMINI.md': WORKFLOW })).toEqual([]);
  expect(await found({ 'a/AGENTS.md': WORKFLOW, 'b/AGENTS.md': WORKFLOW })).toEqual([]);
  expect(await found({ '.claude/rules/a.md': WORKFLOW }, { '.claude/rules/b.md': 'a.md' })).toEqual([]);
});
it('accepts rules that share only a template', async () => {
  const own = (name) => Array.from({ length: 4 }, (_, at) => `- Step ${at} of the work on ${name}.\n`).join('');
  expect(await found({ '.claude/rules/a.md': WORKFLOW + own('a'), '.claude/rules/b.md': WORKFLOW + own('b') })).toEqual(
    [],
  );
});
