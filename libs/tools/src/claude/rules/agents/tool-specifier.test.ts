import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { agentWith } from '@agentlint/harness/markdown/examples';
import rule from './tool-specifier';

const tester = testerFor(rule);

it('says once for each tool what the agent gets or loses', async () => {
  expect(
    await tester.messages(agentWith('tools: Bash(git *), Bash(ls *), Edit\ndisallowedTools: [Edit(docs/**)]')),
  ).toEqual([
    "Claude Code reads 'Bash(git *)' as 'Bash' here, so the agent gets the whole tool",
    "Claude Code reads 'Edit(docs/**)' as 'Edit' here, so the agent loses the whole tool",
  ]);
});
it('accepts whole tools, and the agents that may be started', () =>
  tester.run({ valid: [agentWith('tools: Agent(worker), Bash(*)\ndisallowedTools: Write')] }));
