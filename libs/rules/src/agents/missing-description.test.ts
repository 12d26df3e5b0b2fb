import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './missing-description';

const tester = testerFor(rule);

it('marks a blank or misspelt key', async () => {
  expect(await tester.marked(withHeader(AGENT, 'name: a\ndescription: " "'))).toEqual(['description']);
  expect(await tester.marked(withHeader(AGENT, 'name: a\ndescripton: b'))).toEqual(['descripton']);
});
it('warns in a plugin, unless the preset is strict', async () => {
  const tree = withHeader('agents/a.md', 'name: a', { '.claude-plugin/plugin.json': { name: 'a' } });
  expect(await tester.findings(tree)).toMatchObject([{ severity: 'warning' }]);
  expect(await tester.findings(tree, { preset: 'strict' })).toMatchObject([{ severity: 'error' }]);
});
it('asks none of a VS Code agent or a remote one', () =>
  tester.run({
    valid: [
      withHeader('.github/agents/a.agent.md', 'target: vscode'),
      withHeader('.gemini/agents/a.md', 'kind: remote\nname: a'),
    ],
  }));
