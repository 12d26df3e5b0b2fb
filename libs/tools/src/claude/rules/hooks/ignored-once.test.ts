import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './ignored-once';

const tester = testerFor(rule);

test.each([['once in settings', withHandler({ ...CHECK, once: true }), '"once"']])(
  'reports %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual([marked]);
  },
);

test.each([
  [
    'once in a skill',
    {
      checksNothing: true,
      files: {
        '.claude/skills/a/SKILL.md':
          '---\nhooks:\n  Stop:\n    - hooks:\n        - { type: command, command: make, once: true }\n---\n',
      },
    },
  ],
  ['false', withHandler({ ...CHECK, once: false })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});
