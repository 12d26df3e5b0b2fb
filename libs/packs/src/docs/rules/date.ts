import { defineRule } from '@agentlint/engine';
import { isDate, quote, rangeOf, whyNoDate } from '@agentlint/syntax';
import { fieldOf } from '../../fields';
import { DOC, docsSettings } from '../settings';
import { doc, SOURCE } from './shared';

export default defineRule({
  id: 'docs/date',
  severity: 'error',
  kinds: [DOC],
  description: "A doc's created or updated is not a real day written as YYYY-MM-DD.",
  source: SOURCE,
  examples: { wrong: doc({ updated: '2026-11-31' }), right: doc({ updated: '2026-11-30' }) },
  check({ file, config, report }) {
    for (const name of docsSettings(config).dates) {
      const date = fieldOf(file, name);
      if (!date || isDate(date.value)) continue;
      report({ ...rangeOf(date), message: `${name} is ${quote(date.value)}, which ${whyNoDate(date.value)}` });
    }
  },
});
