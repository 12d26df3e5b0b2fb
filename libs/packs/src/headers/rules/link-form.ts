import { defineRule } from '@agentlint/engine';
import { quote, sameSpelling } from '@agentlint/syntax';
import { PLANNING_DOC } from '../schema';
import { NO_LINKS } from '../settings';
import { linkLists } from '../targets';
import { linking, replacing, SOURCE } from './shared';

export default defineRule({
  id: 'headers/link-form',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: 'Depends on or Supersedes is neither None nor a list of Markdown links.',
  source: SOURCE,
  fixable: true,
  references: { lists: linkLists },
  examples: {
    wrong: linking('Depends on', 'the budget'),
    right: linking('Depends on', '[Budget](budget.md) [2026-05-10]'),
  },
  check({ references, report }) {
    for (const { field, isWellFormed } of references.lists) {
      if (isWellFormed || field.text === '') continue;
      report({
        ...field.value,
        message: `${field.spec.name} must be ${NO_LINKS} or Markdown links, not ${quote(field.text)}`,
        help: 'Write each as [Title](path.md) [YYYY-MM-DD], with commas between them.',
        fix: sameSpelling(field.text, [NO_LINKS])
          ? replacing(field.value, NO_LINKS, `Change to ${quote(NO_LINKS)}`)
          : undefined,
      });
    }
  },
});
