import { testerFor } from '@agentlint/testing';
import { RULE } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './missing-frontmatter';

const tester = testerFor(rule);

it('speaks of .mdc files only', async () => {
  expect(
    await tester.marked({
      files: { [RULE]: '# Style\n', '.cursor/rules/notes.md': '# Notes\n', '.cursorrules': 'A.\n' },
    }),
  ).toEqual(['# Style']);
});
