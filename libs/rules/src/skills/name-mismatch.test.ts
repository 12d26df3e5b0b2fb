import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './name-mismatch';

const tester = testerFor(rule);

it('speaks only for the tools that demand a match', async () => {
  expect(await tester.marked(withHeader('.cursor/skills/a/SKILL.md', SKILL_HEADER))).toEqual(['ship']);
  await tester.run({
    valid: ['claude', 'pi', 'agents'].map((tool) => withHeader(`.${tool}/skills/a/SKILL.md`, SKILL_HEADER)),
  });
});
it('is an info in the shared folder, where a tool only may mind', async () => {
  const tree = withHeader('.agents/skills/a/SKILL.md', SKILL_HEADER, { '.cursor/mcp.json': { mcpServers: {} } });
  expect(await tester.findings(tree)).toMatchObject([{ severity: 'info' }]);
});
