import { testerFor } from '@agentlint/testing';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './globs-syntax';

const tester = testerFor(rule);

it('indents a list, and empties brackets that hide the description', async () => {
  expect(await tester.fixed(ruleWith('globs:\n- a/**\n- b/**'))).toEqual(ruleWith('globs:\n  - a/**\n  - b/**').files);
  expect(await tester.marked(ruleWith('description: a\nglobs: []'))).toEqual(['[]']);
});
it('only informs of a bracketed list, and accepts a character class', () =>
  tester.run({
    valid: ['globs: [Mm]akefile, *.[ch]', 'globs: []\nalwaysApply: true'].map(ruleWith),
    invalid: [{ ...ruleWith('globs: ["*.ts"]'), findings: [{ severity: 'info' }] }],
  }));

it('removes quotes around each pattern', async () => {
  expect(await tester.fixed(ruleWith('globs: "src/**", "*.ts"'))).toEqual(ruleWith('globs: src/**, *.ts').files);
  expect(await tester.messages(ruleWith('globs: "src/**, *.ts"'))).toEqual([]);
});
