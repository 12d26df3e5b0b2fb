import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { plugin } from '@agentlint/harness/plugins/examples';
import rule from './ignored-setting';

const tester = testerFor(rule);

it("reports keys in the manifest and in the plugin's own file", async () => {
  const tree = plugin(
    { settings: { agent: 'a', env: {} } },
    { 'settings.json': { subagentStatusLine: {}, permissions: {} } },
  );
  expect(await tester.marked(tree)).toEqual(['"env"', '"permissions"']);
});
