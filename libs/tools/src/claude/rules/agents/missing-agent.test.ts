import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT_HEADER, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-agent';

const tester = testerFor(rule);
const forking = (agent) =>
  withHeader('.claude/agents/checker.md', AGENT_HEADER, skillWith(`context: fork\nagent: ${agent}`).files);

it("goes by the agent's name, not its file's", async () => {
  expect(await tester.marked(forking('checker'))).toEqual(['checker']);
  expect(await tester.marked(forking('reviewer'))).toEqual([]);
});
it('minds the letter case of a built-in agent', async () => {
  expect(await tester.findings(forking('explore'))).toMatchObject([{ help: "Did you mean 'Explore'?" }]);
});
it("accepts a built-in agent, a plugin's, and a key that has no effect", () =>
  tester.run({ valid: [forking('Explore'), forking('kit:auditor'), skillWith('agent: nobody')] }));
