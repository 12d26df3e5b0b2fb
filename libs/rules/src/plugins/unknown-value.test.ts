import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { listing, plugin } from '@agentlint/harness/plugins/examples';
import rule from './unknown-value';

const tester = testerFor(rule);

it('reports an unknown type of source or option', async () => {
  expect(await tester.marked(listing({ source: { source: 'gitlab', repo: 'a/b' } }))).toEqual(['"gitlab"']);
  expect(
    await tester.marked(plugin({ userConfig: { port: { type: 'integer', title: 'a', description: 'b' } } })),
  ).toEqual(['"integer"']);
});

it('accepts a source in a subfolder of a repository', async () => {
  expect(await tester.findings(listing({ source: { source: 'git-subdir', url: 'a', path: 'b' } }))).toEqual([]);
});

it('fixes the letter case', async () => {
  const fixed = await tester.fixed(listing({ source: { source: 'GitHub', repo: 'a/b' } }), { aggressive: true });
  expect(fixed['.claude-plugin/marketplace.json']).toContain('"source": "github"');
});
