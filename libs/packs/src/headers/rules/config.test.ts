import { lint, openSession } from '@agentlint/api';
import { applyEdits } from '@agentlint/syntax';
import { withTree, writeTree, type TestTree } from '@agentlint/testing';
import { expect, test } from 'vitest';
import { plan } from './shared';

const MARKER = 'hdlinter.conf.json';
const FREE = '# Free\n';
const run = (files: TestTree['files'], writeState = false) =>
  withTree({ files }, (cwd) => lint({ cwd, writeState, select: ['headers/missing'] }));
const flagged = async (files: TestTree['files']) => (await run(files)).findings.map(({ file }) => file);

test('a marker or a section opts in its own folder, and false opts out', async () => {
  const files = { 'a.md': FREE, 'm/a.md': FREE, 's/a.md': FREE, 'm/off/a.md': FREE };
  expect(await flagged(files)).toEqual([]);
  const configs = {
    [`m/${MARKER}`]: '',
    's/agentlint.json': { headers: {} },
    'm/off/agentlint.json': { headers: false },
  };
  expect(await flagged({ ...files, ...configs })).toEqual(['m/a.md', 's/a.md']);
});

test("harness files and an agent's support files need no header", async () => {
  const files = [
    'AGENTS.md',
    '.claude/notes.md',
    'kit/skills/pdf/SKILL.md',
    'kit/skills/pdf/more/forms.md',
    'skills/hiring.md',
  ];
  expect(await flagged({ [MARKER]: '', ...Object.fromEntries(files.map((file) => [file, FREE])) })).toEqual([
    'skills/hiring.md',
  ]);
});

test('ignored and allowed files are counted', async () => {
  const config = { ignore: ['docs/initial/**', 'vendor/**/*.md'], allowMissingHeaders: true };
  const { summary, files, skipped } = await run({
    [MARKER]: config,
    'docs/initial/a.md': plan({ Status: 'x' }),
    'vendor/b.md': FREE,
    'c.md': FREE,
  });
  expect(summary.counts).toEqual({
    [`Markdown files ignored by ${MARKER}`]: 2,
    'Markdown files allowed without a header': 1,
  });
  expect(files.map(({ file }) => file)).toEqual(['c.md', MARKER]);
  expect(skipped.map(({ reason }) => reason)).toEqual([`ignored by ${MARKER}`, `ignored by ${MARKER}`]);
});

test('a file that one pack ignores is still checked by another', async () => {
  const { files, summary } = await run({
    [MARKER]: { ignore: ['kb'] },
    'kb/agentlint.json': { notes: {} },
    'kb/a.md': FREE,
  });
  expect(files).toContainEqual(expect.objectContaining({ file: 'kb/a.md', kind: 'note' }));
  expect(summary.counts).toEqual({ [`Markdown files ignored by ${MARKER}`]: 1 });
});

test.each([
  ['{\n  "ignroe": []\n}', 2, "Did you mean 'ignore'?"],
  ['{\n  "ignore": "docs"\n}', 2, "'ignore' must be of type array"],
  ['{\n  "schemaVersion": 2\n}', 2, "'schemaVersion' must be one of 1"],
  ['{\n  "statuses": []\n}', 2, 'statuses'],
  ['{\n  "fieldAliases": { "Lead": "Onwer" }\n}', 2, "Did you mean 'Owner'?"],
  ['{ "header": { "fields": [\n"A",\n"A"] } }', 3, 'listed twice'],
  ['{ "header": { "fields": ["A: B"] } }', 1, 'cannot name a field'],
  ['{ "ignore"', 1, 'not valid JSON'],
  ['true', 1, 'object'],
])('the marker %j blocks linting and state, even under another marker', async (text, line, cause) => {
  const { failures, findings, written } = await run({ [MARKER]: '', [`sub/${MARKER}`]: text, 'sub/a.md': FREE }, true);
  expect(failures).toMatchObject([{ file: `sub/${MARKER}`, line, message: expect.stringContaining(cause) }]);
  expect([findings, written]).toEqual([[], []]);
});

test('a mistake in a section is located there', async () => {
  const { failures } = await run({ 'agentlint.json': { headers: { fieldAliases: { Lead: 'Boss' } } }, 'a.md': plan() });
  expect(failures).toMatchObject([{ file: 'agentlint.json', line: 4 }]);
});

test.each([
  [MARKER, ''],
  [MARKER, '{\n  // Ours\n  "ignore": ["old/**"]\n}\n'],
  ['agentlint.json', '{ "headers": true }'],
  ['agentlint.json', '{ "headers": {} }'],
])('each quick fix for a missing header clears it, with %s as %j', async (config, text) => {
  for (const index of [0, 1]) {
    await withTree({ files: { [config]: text, 'a [1].md': FREE } }, async (root) => {
      const session = openSession({ root, select: ['headers/missing'] });
      const [result] = await session.checkHere(session.discover().subjects);
      const { file = '', edits = [], only } = result?.diagnostics[0]?.fixes[index] ?? {};
      expect([file, only]).toEqual([index === 0 ? 'a [1].md' : config, 'manual']);
      const before = session.workspace.read(file) ?? '';
      const after = applyEdits(before, edits);
      expect(after.includes('// Ours')).toBe(before.includes('// Ours'));
      writeTree(root, { files: { [file]: after } });
      const { findings, failures } = await lint({ cwd: root, ignore: ['headers/no-state'] });
      expect([findings, failures]).toEqual([[], undefined]);
    });
  }
});
