import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './out-of-range';

const tester = testerFor(rule);
const claude = (content) => ({ files: { '.claude/settings.json': content } });

it('reports the number', async () => {
  expect(await tester.marked(claude({ cleanupPeriodDays: 0, feedbackSurveyRate: 5 }))).toEqual(['0', '5']);
});

it('accepts the ends of each range', async () => {
  expect(
    await tester.findings(claude({ cleanupPeriodDays: 1, feedbackSurveyRate: 0, skillListingBudgetFraction: 1 })),
  ).toEqual([]);
});
