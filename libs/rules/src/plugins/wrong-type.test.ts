import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './wrong-type';

const tester = testerFor(rule);

it('reports values in a manifest, an entry and LSP config', async () => {
  expect(await tester.marked(plugin({ author: 'Team', repository: 1, hooks: true }))).toEqual(['"Team"', '1', 'true']);
  expect(await tester.messages(listing({ tags: 1 }))).toEqual([expect.stringContaining('cannot install this plugin')]);
  expect(
    await tester.marked(plugin({}, { '.lsp.json': { go: { command: 'gopls', extensionToLanguage: 7 } } })),
  ).toEqual(['7']);
});

it('accepts every form of the component keys', async () => {
  const keys = {
    commands: { go: { content: 'Go' } },
    hooks: ['./a.json', {}],
    skills: '.',
    dependencies: ['a', { name: 'b' }],
  };
  expect(await tester.findings(plugin(keys))).toEqual([]);
});

it('only warns of a file that Claude Code does not read', async () => {
  const files = { 'plugin.json': { name: 'kit', author: 'Team' }, 'agents/reviewer.md': AGENT };
  expect(await tester.findings({ files })).toMatchObject([{ severity: 'warning' }]);
});

it('puts a lone keyword in a list', async () => {
  const files = { '.claude-plugin/plugin.json': '{ "name": "kit", "keywords": "git" }' };
  expect(await tester.fixed({ files })).toEqual({
    '.claude-plugin/plugin.json': '{ "name": "kit", "keywords": ["git"] }',
  });
});

it.each([
  [{ author: 'Team' }, undefined, 'warning'],
  [{ repository: { url: 'a' } }, undefined, 'warning'],
  [{ version: 1 }, undefined, 'error'],
  [{ author: 'Team' }, '2.1.112', 'error'],
  [{ author: 'Team' }, '2.1.200', 'warning'],
])('judges %j in version %s as a %s', async (keys, claude, severity) => {
  const tree = plugin(keys, { 'agentlint.json': { toolVersions: { claude } } });
  expect(await tester.findings(tree)).toMatchObject([{ severity }]);
});
