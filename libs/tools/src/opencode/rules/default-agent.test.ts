import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './default-agent';

const tester = testerFor(rule);
const tree = (name, config = {}, more = {}) => ({
  files: { 'api/opencode.json': { default_agent: name, ...config }, ...more },
});
const written = (header) => ({ '.opencode/agents/review.md': `---\n${header}\n---\nReview.\n` });

it.each([
  ['is not an agent', tree('review')],
  ['is a subagent', tree('explore')],
  ['is a subagent', tree('review', {}, written('mode: subagent'))],
  ['is disabled', tree('build', { agent: { build: { disable: true } } })],
])('reports one that %s', async (fault, wrong) => {
  expect(await tester.messages(wrong)).toEqual([expect.stringContaining(fault)]);
});

it.each([
  ['in a file', tree('review', {}, written('mode: primary'))],
  ['in this config', tree('review', { agent: { review: {} } })],
  ['in the config above', tree('review', {}, { 'opencode.jsonc': { agent: { review: {} } } })],
  ['that a plugin may add', tree('review', { plugin: ['kit'] })],
  ['from a variable', tree('{env:AGENT}')],
])('accepts an agent %s', async (_, right) => {
  expect(await tester.messages(right)).toEqual([]);
});
