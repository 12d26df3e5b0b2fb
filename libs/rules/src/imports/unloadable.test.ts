import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { importing } from './examples';
import rule from './unloadable';

const tester = testerFor(rule);

it('marks what each tool refuses', async () => {
  expect(
    await tester.marked({ files: { 'CLAUDE.md': '@a.mdc\n@Makefile\n', 'a.mdc': 'A.\n', Makefile: 'a:\n' } }),
  ).toEqual(['@a.mdc']);
  for (const name of ['GEMINI.md', '.github/copilot-instructions.md']) {
    expect(await tester.marked(importing(name, '@~/mine.md'))).toEqual(['@~/mine.md']);
  }
});
it('only informs of a folder that a sentence points at', async () => {
  expect(
    await tester.findings(importing('CLAUDE.md', 'Look in @docs/ first, or ask @docs and @~/mine.md')),
  ).toMatchObject([{ severity: 'info' }]);
});
it.each(['guide.mdx', 'schema.prisma', 'main.tf', 'tsconfig.jsonc', '.env.example'])(
  'marks %s for Claude Code',
  async (name) => {
    expect(await tester.marked({ files: { 'CLAUDE.md': `@${name}\n`, [name]: 'A.\n' } })).toEqual([`@${name}`]);
  },
);
it('marks a glob that matches files, and leaves a package scope alone', async () => {
  expect(await tester.findings(importing('CLAUDE.md', '@docs/**/*.md'))).toMatchObject([{ severity: 'warning' }]);
  expect(await tester.findings(importing('CLAUDE.md', 'See @docs/*.md for more.'))).toMatchObject([
    { severity: 'info' },
  ]);
  expect(await tester.findings(importing('CLAUDE.md', 'Publish @docs/*-plugin together.\n\n@gone/*.md'))).toEqual([]);
});
it('marks the whole of a path with a space', async () => {
  const tree = (line) => ({ files: { 'CLAUDE.md': `${line}\n`, 'docs/house style guide.md': 'A.\n' } });
  expect(await tester.marked(tree('See @docs/house style guide.md.'))).toEqual(['@docs/house style guide.md']);
  expect(await tester.marked(tree('@docs/house\\ style\\ guide.md and ask @ops about README.md'))).toEqual([]);
});
