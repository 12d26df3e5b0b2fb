import { withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './arguments-in-command';

const tester = testerFor(rule);

test.each([['a command line', withServer({ command: 'npx -y a' }), '"npx -y a"']])(
  'reports %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual([marked]);
  },
);

test.each([['a path with a space', withServer({ command: '/Applications/My App/a' })]])(
  'accepts %s',
  async (_, tree) => {
    expect(await tester.messages(tree)).toEqual([]);
  },
);
