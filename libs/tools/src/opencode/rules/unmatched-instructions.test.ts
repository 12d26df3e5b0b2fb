import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './unmatched-instructions';

const tester = testerFor(rule);
const guide = { 'docs/style.md': '# Style\n' };

it('reports a path or a glob that matches nothing', async () => {
  const files = { ...guide, 'opencode.json': { instructions: ['docs/styles.md', 'docs/*.mdc', 'guides/**/*.md'] } };
  expect(await tester.marked({ files })).toEqual(['"docs/styles.md"', '"docs/*.mdc"', '"guides/**/*.md"']);
});

it('looks from the project upward', async () => {
  const files = {
    ...guide,
    'api/NOTES.md': 'a',
    'api/.opencode/opencode.json': { instructions: ['./docs/*.md', 'NOTES.md', '**/style.md'] },
  };
  expect(await tester.findings({ files })).toEqual([]);
});

it('does not judge addresses, home paths and what git ignores', async () => {
  const instructions = [
    'https://example.com/a.md',
    '~/a.md',
    'local/*.md',
    'docs/*.local.md',
    '{env:GUIDE}',
    '../a.md',
  ];
  expect(
    await tester.findings({
      files: { ...guide, 'opencode.json': { instructions }, '.gitignore': 'local/\n*.local.md\n' },
    }),
  ).toEqual([]);
});
