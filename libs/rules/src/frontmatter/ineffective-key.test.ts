import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT_HEADER, agentWith, COMMAND, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './ineffective-key';

const tester = testerFor(rule);

it("marks what a plugin's agent ignores", async () => {
  const tree = withHeader('agents/a.md', `${AGENT_HEADER}\npermissionMode: plan`, {
    '.claude-plugin/plugin.json': { name: 'a' },
  });
  expect(await tester.marked(tree)).toEqual(['permissionMode']);
  expect(await tester.marked(withHeader(COMMAND, 'paths: src/**'))).toEqual(['paths']);
});
it('accepts the same keys where they work', () =>
  tester.run({
    valid: [
      { ...agentWith('permissionMode: plan'), checksNothing: true },
      skillWith('paths: src/**\ncontext: fork\nbackground: true'),
    ],
  }));

it.each([
  ['[tracker]', 'info'],
  ['[{ tracker: { command: tracker } }]', 'warning'],
])("rates the servers %s of a plugin's agent as %s", async (servers, severity) => {
  const tree = withHeader('agents/a.md', `${AGENT_HEADER}\nmcpServers: ${servers}`, {
    '.claude-plugin/plugin.json': { name: 'a' },
  });
  expect(await tester.findings(tree)).toMatchObject([{ severity }]);
});
