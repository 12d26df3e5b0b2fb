import { defineRule } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import { destinationOf } from '../../local-link';
import { PLANNING_DOC } from '../schema';
import { headerLinks } from '../targets';
import { linking, replacing, SOURCE } from './shared';

export default defineRule({
  id: 'headers/target-missing',
  severity: 'error',
  kinds: [PLANNING_DOC],
  description: 'A header links to a local Markdown file that does not exist.',
  source: SOURCE,
  fixable: true,
  references: { links: headerLinks },
  examples: {
    wrong: linking('Depends on', '[Budget](budgets.md) [2026-05-10]'),
    right: linking('Depends on', '[Budget](budget.md) [2026-05-10]'),
  },
  check({ references, report }) {
    for (const { target, nearest, destination, destinationRange } of references.links) {
      if (target?.status !== 'missing') continue;
      const other = target.meant ?? nearest;
      const fragment = /#[\w-]+$/.exec(destination)?.[0] ?? '';
      const fix = other
        ? replacing(destinationRange, destinationOf(other) + fragment, `Link to ${quote(other)}`)
        : undefined;
      report({
        ...destinationRange,
        message: `the header links to ${quote(destination)}, which does not exist`,
        help:
          other && `${target.meant ? "A link starts from its own file's folder. " : ''}Did you mean ${quote(other)}?`,
        fix: fix && (target.meant ? fix : { ...fix, only: 'manual' }),
      });
    }
  },
});
