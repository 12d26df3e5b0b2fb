import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { ruleWith, SKILL, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './comment-in-value';

const tester = testerFor(rule);

it('marks what is lost, and quotes a description with a number', async () => {
  const tree = withHeader(SKILL, 'description: Fixes issue #12 fast');
  expect(await tester.marked(tree)).toEqual(['#12 fast']);
  expect(await tester.fixed(tree)).toEqual(withHeader(SKILL, 'description: "Fixes issue #12 fast"').files);
  expect(await tester.marked(withHeader('.opencode/agents/a.md', 'color: #ff0000'))).toEqual(['#ff0000']);
});
it('accepts real comments, quotes, C# and Cursor', () =>
  tester.run({
    valid: [
      ...['Ships # ours', '"issue #12"', 'For C# code'].map((text) => withHeader(SKILL, `description: ${text}`)),
      ruleWith('description: issue #12'),
    ],
  }));
it('is an error where the tool refuses the empty value', async () => {
  expect(await tester.findings(withHeader('.opencode/agents/a.md', 'color: #ff0000'))).toMatchObject([
    { severity: 'error', message: expect.stringContaining('OpenCode does not start') },
  ]);
  expect(await tester.findings(withHeader('.claude/agents/a.md', 'color: #ff0000'))).toMatchObject([
    { severity: 'warning' },
  ]);
});
