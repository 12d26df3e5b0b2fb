import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './invalid-name';

const tester = testerFor(rule);

it('holds each tool to its own rule', async () => {
  expect(await tester.marked(withHeader(AGENT, 'name: team:a'))).toEqual(['team:a']);
  expect(await tester.marked(withHeader('.gemini/agents/a.md', 'name: Code Reviewer'))).toEqual(['Code Reviewer']);
  expect(await tester.marked(withHeader(AGENT, 'name: Code Reviewer'))).toEqual([]);
});
