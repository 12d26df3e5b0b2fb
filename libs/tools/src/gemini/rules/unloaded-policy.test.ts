import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unloaded-policy';

test.each([
  [['~/policies'], 1],
  [['.gemini/policies/other.toml'], 1],
  [['./.gemini/policies/'], 0],
  [['.gemini/policies/team.toml'], 0],
])('with the paths %j reports %i', async (policyPaths, count) => {
  const files = { '.gemini/policies/team.toml': '[[rule]]\n', '.gemini/settings.json': { policyPaths } };
  expect(await testerFor(rule).findings({ files })).toHaveLength(count);
});
