import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { marketplace } from '@agentlint/harness/plugins/examples';
import rule from './marketplace-name';

const tester = testerFor(rule);

it.each(['npm', 'claudeai-tools', 'Team Tools', 'team/tools', 'équipe'])('refuses %j', async (name) => {
  expect(await tester.findings(marketplace({ name }))).toMatchObject([{ severity: 'error', line: 2 }]);
});

it("warns of one of Anthropic's names, unless that is the owner", async () => {
  expect(await tester.findings(marketplace({ name: 'agent-skills' }))).toMatchObject([{ severity: 'warning' }]);
  expect(await tester.findings(marketplace({ name: 'agent-skills', owner: { name: 'Anthropic' } }))).toEqual([]);
});
