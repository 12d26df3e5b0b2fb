import { expect, it } from 'vitest';
import { testerFor } from '@agentlint/testing';
import { withTool } from './example';
import rule from './tool-parameter-undocumented';

const tester = testerFor(rule);

it.each([['a name inside another word', withTool('def a(id):\n  "Args: a valid id_list"'), ['a']]])(
  'marks %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual(marked);
  },
);

it.each([
  ['a name after an escape', withTool('def a(*, id):\n  "Args:\\nid: a key"')],
  ['self and the context', withTool('def a(self, ctx: "mcp.Context | None"):\n  "Does a thing."')],
  ['no docstring, which another rule reports', withTool('def a(b): ...')],
])('accepts %s', async (_, tree) => {
  expect(await tester.findings(tree)).toEqual([]);
});
