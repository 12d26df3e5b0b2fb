import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './missing-path';

const tester = testerFor(rule);

it('reports the path with the nearest one', async () => {
  const tree = plugin({ agents: ['./team/Reviewer.md'] }, { 'team/reviewer.md': AGENT });
  expect(await tester.marked(tree)).toEqual(['"./team/Reviewer.md"']);
  expect(await tester.findings(tree)).toMatchObject([{ help: "Did you mean './team/reviewer.md'?" }]);
});

it("looks for an entry's components in its plugin", async () => {
  expect(await tester.marked(listing({ agents: './agents/reviewer.md', skills: './release-kit' }))).toEqual([
    '"./release-kit"',
  ]);
});

it('is silent on built files, remote plugins, a missing plugin and a malformed path', async () => {
  expect(await tester.findings(plugin({ skills: ['./dist/skills', 'gone'] }, { '.gitignore': 'dist\n' }))).toEqual([]);
  expect(await tester.findings(listing({ source: { source: 'github', repo: 'a/b' }, skills: './gone' }))).toEqual([]);
  expect(await tester.findings(listing({ source: './gone', skills: './gone' }))).toEqual([]);
});

it.each([
  ['has no skill', {}, 'info'],
  ['keeps its skills elsewhere', { 'guides/ship/SKILL.md': '# Ship\n' }, 'error'],
])('rates the usual skills folder of a Codex plugin that %s', async (_, more, severity) => {
  const files = { '.codex-plugin/plugin.json': { name: 'kit', skills: './skills/' }, ...more };
  expect(await tester.findings({ files })).toMatchObject([{ severity }]);
});
