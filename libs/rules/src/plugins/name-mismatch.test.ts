import { listedForCodex, listing } from '@agentlint/harness/plugins/examples';
import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './name-mismatch';

const tester = testerFor(rule);

it('is an error for Codex and an info for Claude Code, which installs the plugin', async () => {
  expect(await tester.findings(listedForCodex({ name: 'kit' }))).toMatchObject([{ severity: 'error' }]);
  const manifest = { 'release-kit/.claude-plugin/plugin.json': { name: 'kit' } };
  expect(await tester.findings(listing({}, manifest))).toMatchObject([{ severity: 'info' }]);
});

it('accepts a manifest without a name, and leaves a refused name to its own rule', async () => {
  expect(await tester.findings(listedForCodex({ name: undefined }))).toEqual([]);
  expect(await tester.findings(listedForCodex({ name: 'Release Kit' }))).toEqual([]);
});
