import { testerFor } from '@agentlint/testing';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './multiline-description';

const tester = testerFor(rule);

it('joins the lines', async () => {
  expect(await tester.marked(ruleWith('description: |-\n  a\n  b'))).toEqual(['|-']);
  for (const value of [' >\n  House\n  style', ' House\n  style', '\n  House style']) {
    expect(await tester.fixed(ruleWith(`description:${value}\nglobs: a`))).toEqual(
      ruleWith('description: House style\nglobs: a').files,
    );
  }
});
it('accepts one line', () =>
  tester.run({ valid: ['description: > 3 files', 'description:\nglobs:\n  - a'].map(ruleWith) }));
