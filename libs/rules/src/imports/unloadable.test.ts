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
