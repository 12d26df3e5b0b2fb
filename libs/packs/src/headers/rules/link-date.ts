import { defineRule } from '@agentlint/engine';
import { isDate, quote, rangeOf } from '@agentlint/syntax';
import { PLANNING_DOC } from '../schema';
import { headerLinks } from '../targets';
import { linking, replacing, SOURCE } from './shared';

export default defineRule({
  id: 'headers/link-date',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: "A header link is not followed by its target's Last updated date in brackets.",
  source: SOURCE,
  fixable: true,
  references: { links: headerLinks },
  examples: {
    wrong: linking('Depends on', '[Budget](budget.md)'),
    right: linking('Depends on', '[Budget](budget.md) [2026-05-10]'),
  },
  check({ references, report }) {
    for (const link of references.links) {
      const { annotation, updated, destination, end } = link;
      const wanted = updated && `[${updated}]`;
      if (wanted && !annotation) {
        report({
          ...rangeOf(link),
          message: `the link to ${quote(destination)} lacks that document's date, ${wanted}`,
          fix: replacing({ start: end, end }, ` ${wanted}`, `Add ${wanted}`),
        });
      } else if (wanted && annotation && annotation.value !== wanted) {
        report({
          ...rangeOf(annotation),
          message: `the link to ${quote(destination)} is dated ${quote(annotation.value)}, but that document's date is ${wanted}`,
          help: 'See what changed there, then update the date.',
          fix: replacing(annotation, wanted, `Change to ${wanted}`),
        });
      } else if (annotation && !(annotation.value.startsWith('[') && isDate(annotation.value.slice(1, -1)))) {
        report({
          ...rangeOf(annotation),
          message: `${quote(annotation.value)} is not a real day written as [YYYY-MM-DD]`,
        });
      }
    }
  },
});
