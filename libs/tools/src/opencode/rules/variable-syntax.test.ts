import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './variable-syntax';

const tester = testerFor(rule);
const config = (content) => ({ files: { 'opencode.json': content } });

it("reports and replaces the other tools' forms", async () => {
  const tree = config('{ "model": "${MODEL}", "provider": { "a": { "options": { "apiKey": "$API_KEY" } } } }');
  expect(await tester.marked(tree)).toEqual(['${MODEL}', '$API_KEY']);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual(
    config('{ "model": "{env:MODEL}", "provider": { "a": { "options": { "apiKey": "{env:API_KEY}" } } } }').files,
  );
});

it('accepts a dollar where it has a meaning', async () => {
  const tree = config({
    command: { go: { template: 'Run ${TASK} with $ARGUMENTS' } },
    formatter: { a: { command: ['fmt', '$FILE'] } },
  });
  expect(await tester.findings(tree)).toEqual([]);
});
