import { testerFor } from '@agentlint/testing';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './rule-wrong-type';

const tester = testerFor(rule);

it('marks each value', async () => {
  expect(await tester.marked(ruleWith('description: 12\nglobs: true\nalwaysApply: maybe'))).toEqual([
    '12',
    'true',
    'maybe',
  ]);
});
it('writes the boolean that was meant', async () => {
  for (const [written, meant] of [
    ['"true"', true],
    ['True', true],
    ['no', false],
  ]) {
    expect(await tester.fixed(ruleWith(`alwaysApply: ${written}`))).toEqual(ruleWith(`alwaysApply: ${meant}`).files);
  }
});
it("accepts empty values and Cursor's own forms", () =>
  tester.run({
    valid: [
      'description:\nglobs:\nalwaysApply:',
      'description: a: b # c\nglobs: *.ts, *.js\nalwaysApply: true # ours',
      'globs:\n  - a/**',
    ].map(ruleWith),
  }));

it('reports a map under globs', async () => {
  expect(await tester.messages(ruleWith('globs:\n  include: src/**'))).toEqual([
    expect.stringContaining("'globs' holds"),
  ]);
});
