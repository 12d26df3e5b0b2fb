import { testerFor } from '@agentlint/testing';
import { ruleWith } from '@agentlint/harness/markdown/examples';
import { expect, it } from 'vitest';
import rule from './globs-unused';

const tester = testerFor(rule);

it('marks globs that would narrow the rule', async () => {
  expect(await tester.marked(ruleWith('globs: *.ts\nalwaysApply: true'))).toEqual(['*.ts']);
  await tester.run({
    valid: ['', '**/*', '["**"]', '[]'].map((globs) => ruleWith(`globs: ${globs}\nalwaysApply: true`)),
  });
});
