import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './root-manifest';

const tester = testerFor(rule);
const files = { 'plugin.json': { name: 'kit' }, 'agents/reviewer.md': AGENT };

it('is an info', async () => {
  expect(await tester.findings({ files })).toMatchObject([{ file: 'plugin.json', severity: 'info' }]);
});

it('accepts one beside the manifest that Claude Code reads', async () => {
  expect(await tester.findings(plugin({}, files))).toEqual([]);
});

it('warns where the manifest declares more than is found without it', async () => {
  const manifest = { name: 'release-kit', agents: './agents/', mcpServers: { docs: { command: 'docs' } } };
  const tree = listing({}, { 'release-kit/plugin.json': manifest });
  expect(await tester.findings(tree)).toMatchObject([
    { severity: 'warning', message: expect.stringContaining("'mcpServers'") },
  ]);
  const forCopilot = { 'plugin.json': manifest, 'agents/reviewer.agent.md': AGENT };
  expect(await tester.findings({ files: forCopilot })).toMatchObject([{ severity: 'info' }]);
});

it('accepts a manifest of the Agent Plugins standard', async () => {
  const manifest = { $schema: 'https://agent-plugins.org/schemas/1.0.0/plugin.schema.json', name: 'kit' };
  expect(await tester.findings({ files: { ...files, 'plugin.json': manifest } })).toEqual([]);
});
