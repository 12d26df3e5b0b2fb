import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, plugin } from '@agentlint/harness/plugins/examples';
import rule from './root-manifest';

const tester = testerFor(rule);
const files = { 'plugin.json': { name: 'kit' }, 'agents/reviewer.md': AGENT };

it('is an info', async () => {
  expect(await tester.findings({ files })).toMatchObject([{ file: 'plugin.json', severity: 'info' }]);
});

it('accepts one beside the manifest that Claude Code reads', async () => {
  expect(await tester.findings(plugin({}, files))).toEqual([]);
});
