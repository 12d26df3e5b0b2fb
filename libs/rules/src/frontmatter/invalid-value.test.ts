import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { agentWith, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './invalid-value';

const tester = testerFor(rule);

it('marks and corrects a slip', async () => {
  expect(await tester.marked(agentWith('model: sonet\nmaxTurns: 0'))).toEqual(['sonet', '0']);
  expect(await tester.fixed(agentWith('model: sonet'))).toEqual(agentWith('model: sonnet').files);
});
it('leaves a permission mode to a person', async () => {
  expect(await tester.findings(agentWith('permissionMode: bypasspermissions'))).toMatchObject([{ fixable: false }]);
});
it('tells what OpenCode refuses from what fails later', async () => {
  expect(await tester.findings(withHeader('.opencode/agents/a.md', 'color: blue\nmodel: sonnet'))).toMatchObject([
    { severity: 'error' },
    { severity: 'warning' },
  ]);
});
it('accepts any model ID and loose booleans', () =>
  tester.run({ valid: [agentWith('model: us.vendor.model-v2:0'), skillWith('disable-model-invocation: Yes')] }));

it('takes an unlisted colour for advice only', async () => {
  const tree = withHeader('.claude/agents/a.md', 'name: a\ndescription: Reviews\ncolor: magenta');
  expect(await tester.findings(tree)).toMatchObject([{ severity: 'info' }]);
});

it.each([
  ['.opencode/agents/a.md', 'steps: 0'],
  ['.opencode/agents/a.md', 'maxSteps: 1.5'],
  ['.gemini/agents/a.md', 'timeout_mins: 0.5'],
  ['.github/agents/a.md', 'mcp-servers:\n  docs:\n    command: docs-mcp\n    args: []'],
])('is an error in %s for %j', async (path, line) => {
  expect(await tester.findings(withHeader(path, line))).toMatchObject([{ severity: 'error' }]);
});
