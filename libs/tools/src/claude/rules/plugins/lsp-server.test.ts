import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './lsp-server';

const tester = testerFor(rule);
const go = { command: 'gopls', extensionToLanguage: { '.go': 'go' } };
const lsp = (content) => plugin({}, { '.lsp.json': content });

it('reports arguments in the command and extensions that match nothing', async () => {
  expect(
    await tester.marked(lsp({ a: { ...go, command: 'gopls serve' }, b: { ...go, extensionToLanguage: {} } })),
  ).toEqual(['"gopls serve"', '{}']);
  expect(
    await tester.marked(listing({ lspServers: [{ a: { ...go, extensionToLanguage: { '*.go': 'go' } } }] })),
  ).toEqual(['"*.go"']);
});

it('reports a wrapper once', async () => {
  expect(await tester.marked(lsp({ lspServers: { go } }))).toEqual(['"lspServers"']);
});

it('accepts a space in an absolute path', async () => {
  expect(await tester.findings(lsp({ go: { ...go, command: '/opt/Go Tools/gopls' } }))).toEqual([]);
});

it('adds the dot', async () => {
  const text = (key) => `{ "go": { "command": "gopls", "extensionToLanguage": { "${key}": "go" } } }`;
  expect(await tester.fixed(lsp(text('go')), { aggressive: true })).toEqual({ '.lsp.json': text('.go') });
});
