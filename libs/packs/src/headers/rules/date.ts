import { defineRule } from '@agentlint/engine';
import { isDate, quote, whyNoDate } from '@agentlint/syntax';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { holdsDate } from '../settings';
import { plan, planning, SOURCE } from './shared';

export default defineRule({
  id: 'headers/date',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: "A header's Last updated, or another date field, is not a real day written as YYYY-MM-DD.",
  source: SOURCE,
  references: { header },
  examples: {
    wrong: planning(plan({ 'Last updated': '2026-02-30' })),
    right: planning(plan({ 'Last updated': '2026-02-28' })),
  },
  check({ references, report }) {
    for (const { spec, text, value } of references.header?.fields ?? []) {
      if (text === '' || !holdsDate(spec.type) || isDate(text)) continue;
      report({ ...value, message: `${spec.name} is ${quote(text)}, which ${whyNoDate(text)}` });
    }
  },
});
