import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './unknown-key';

const tester = testerFor(rule);
const option = { type: 'string', title: 'Token', description: 'A token' };
const severities = async (tree) => (await tester.findings(tree)).map((one) => one.severity);

it('warns of a key that is dropped, and notes one that belongs to the entry', async () => {
  expect(await severities(plugin({ engine: 'node', category: 'git' }))).toEqual(['warning', 'info']);
});

it('is an error where the plugin surely does not load', async () => {
  const go = { command: 'gopls', extensionToLanguage: { '.go': 'go' }, filetypes: ['go'] };
  expect(await severities(plugin({ lspServers: { go } }, { '.lsp.json': { go } }))).toEqual(['error', 'error']);
  expect(await severities(plugin({ userConfig: { token: { ...option, sensitve: true, newer: 1 } } }))).toEqual([
    'error',
    'warning',
  ]);
});

it("accepts an entry's keys, the config's names and another tool's keys in a root manifest", async () => {
  expect(
    await tester.findings(
      listing(
        { category: 'git', version: '1', newer: 1 },
        { 'agentlint.json': { names: { manifestKeys: ['newer'] } } },
      ),
    ),
  ).toEqual([]);
  expect(
    await tester.findings({ files: { 'plugin.json': { name: 'kit', interface: {} }, 'agents/reviewer.md': AGENT } }),
  ).toEqual([]);
});

it('renames a misspelt key', async () => {
  const files = { '.claude-plugin/plugin.json': '{ "name": "kit", "verison": "1" }' };
  expect(await tester.fixed({ files })).toEqual({ '.claude-plugin/plugin.json': '{ "name": "kit", "version": "1" }' });
});

it('is an error in the versions that refuse a key which they do not know', async () => {
  const inVersion = (claude) =>
    severities(plugin({ displayName: 'Kit' }, { 'agentlint.json': { toolVersions: { claude } } }));
  expect([await inVersion('2.1.30'), await inVersion('2.1.112'), await inVersion('2.1.358')]).toEqual([
    ['error'],
    ['warning'],
    [],
  ]);
});

it('only notes a key that describes the plugin', async () => {
  expect(await severities(plugin({ maintainer: 'Shop', logo: 'shop.svg' }))).toEqual(['info', 'info']);
});
