import { withHeader } from '@agentlint/harness/markdown/examples';
import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './missing-agent';

const tester = testerFor(rule);
const command = (agent, others) => withHeader('.opencode/commands/ship.md', `agent: ${agent}`, others);
const written = { '.opencode/agents/review.md': 'Review.\n' };

it('marks the name, and suggests the nearest', async () => {
  expect(await tester.findings(command('reviewer', written))).toMatchObject([
    { line: 2, column: 8, help: "Did you mean 'review'?" },
  ]);
});
it('accepts an agent that is built in, in a file or in the config, or that a plugin may add', () =>
  tester.run({
    valid: [
      command('explore'),
      command('review', written),
      command('review', { 'opencode.json': { agent: { review: {} } } }),
      command('review', { 'opencode.json': { plugin: ['kit'] } }),
    ],
  }));
