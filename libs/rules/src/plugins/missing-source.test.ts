import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, listing, marketplace } from '@agentlint/harness/plugins/examples';
import rule from './missing-source';

const tester = testerFor(rule);
const moved = { 'plugins/kit/agents/reviewer.md': AGENT };

it('reports the source and says where the plugin is', async () => {
  const tree = listing({ source: './kit' }, moved);
  expect(await tester.marked(tree)).toEqual(['"./kit"']);
  expect(await tester.findings(tree)).toMatchObject([{ help: "Did you mean './plugins/kit'?" }]);
});

it('starts a bare name from pluginRoot', async () => {
  const plugins = ['kit', 'gone'].map((name) => ({ name, source: name }));
  expect(await tester.marked(marketplace({ metadata: { pluginRoot: './plugins' }, plugins }, moved))).toEqual([
    '"gone"',
  ]);
});

it('accepts the root and a submodule that is not checked out', async () => {
  expect(await tester.findings(listing({ source: './' }))).toEqual([]);
  expect(
    await tester.findings(
      listing({ source: './vendor/kit' }, { '.gitmodules': '[submodule "kit"]\r\n\tpath = vendor/kit\r\n' }),
    ),
  ).toEqual([]);
});
