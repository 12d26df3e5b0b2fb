import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { marketplace } from '@agentlint/harness/plugins/examples';
import rule from './marketplace-name';

const tester = testerFor(rule);

it.each(['inline', 'claudeai-tools', 'Team Tools', 'team/tools', 'équipe'])('refuses %j', async (name) => {
  expect(await tester.findings(marketplace({ name }))).toMatchObject([{ severity: 'error', line: 2 }]);
});

it("warns of one of Anthropic's names, unless that is the owner", async () => {
  expect(await tester.findings(marketplace({ name: 'agent-skills' }))).toMatchObject([{ severity: 'warning' }]);
  expect(await tester.findings(marketplace({ name: 'agent-skills', owner: { name: 'Anthropic' } }))).toEqual([]);
});

it("knows Anthropic by the owner's address too, and accepts the name of a host", async () => {
  const owner = { name: 'Science team', email: 'nobody@anthropic.com' };
  expect(await tester.findings(marketplace({ name: 'life-sciences', owner }))).toEqual([]);
  expect(await tester.findings(marketplace({ name: 'github' }))).toEqual([]);
});
