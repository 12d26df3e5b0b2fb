import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { agentWith } from '@agentlint/harness/markdown/examples';
import rule from './no-tools';

const tester = testerFor(rule);

it.each(['tools:', 'tools: ""', 'tools: []', 'tools:\n  -'])('marks %j', async (line) => {
  expect(await tester.marked(agentWith(line))).toEqual(['tools']);
});
it('marks denials that leave nothing', async () => {
  expect(await tester.marked(agentWith('tools: Read\ndisallowedTools: [Write, Read]'))).toEqual(['disallowedTools']);
});
it('accepts an agent that keeps a tool', () =>
  tester.run({
    valid: ['model: opus', 'disallowedTools:', 'tools: Read, Grep\ndisallowedTools: Read'].map(agentWith),
  }));
