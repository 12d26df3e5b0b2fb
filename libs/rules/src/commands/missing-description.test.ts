import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { COMMAND, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-description';

const tester = testerFor(rule);

it('marks a command with or without frontmatter', async () => {
  expect(await tester.marked({ files: { [COMMAND]: 'Ship it.\n' } })).toEqual(['Ship it.']);
  expect(await tester.marked(withHeader(COMMAND, 'model: opus'))).toEqual(['---']);
});
it('passes over a README, an unclosed header and other tools', () =>
  tester.run({
    valid: [
      {
        files: {
          '.claude/commands/README.md': 'A.\n',
          [COMMAND]: '---\ndescription: a\n',
          '.opencode/commands/a.md': 'A.\n',
        },
      },
    ],
  }));
