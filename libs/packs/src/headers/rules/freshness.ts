import { defineRule } from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { todayForFixes } from '../repairs';
import { PLANNING_DOC } from '../schema';
import { staleness } from '../state';
import { plan, planning, replacing, SOURCE } from './shared';

const documents = { 'plan.md': { updated: '2026-05-11', hash: 'of the earlier text' } };
const state = { '.hdlinter/state.json': { version: 1, tool: 'agentlint', documents } };

export default defineRule({
  id: 'headers/freshness',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: "A document's content changed and its Last updated did not, or the other way round.",
  source: SOURCE,
  fixable: true,
  references: { staleness, today: todayForFixes },
  examples: { wrong: planning(plan(), state), right: planning(plan({ 'Last updated': '2026-05-12' }), state) },
  check({ references: { staleness, today }, report }) {
    if (!staleness) return;
    const { changed, date, accepted } = staleness;
    if (changed === 'content') {
      report({
        ...rangeOf(date),
        message: `the content has changed since the version of ${accepted}, but this date is no later`,
        help: "Set today's date.",
        fix: replacing(date, today, `Set the date to ${today}`),
      });
    } else {
      report({
        ...rangeOf(date),
        message: `this date has changed from ${accepted}, but the content has not`,
        help: 'Put the date back: it says when the body or a stable field last changed.',
        fix: replacing(date, accepted, `Put the date back to ${accepted}`),
      });
    }
  },
});
