import { testerFor } from '@agentlint/testing';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './empty-description';

const tester = testerFor(rule);
const strict = { preset: 'strict' };

it.each(['description:', 'description: ""', 'description:  \nglobs: src/**'])(
  'reports %j under strict alone',
  async (header) => {
    expect(await tester.findings(ruleWith(header), strict)).toMatchObject([{ severity: 'error', line: 2 }]);
    expect(await tester.findings(ruleWith(header))).toEqual([]);
  },
);

it.each(['alwaysApply: true', 'description: Style', 'description:\n  Style'])('takes %j', async (header) => {
  expect(await tester.findings(ruleWith(header), strict)).toEqual([]);
});
