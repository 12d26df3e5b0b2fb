import { defineRule, kindsWhere } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { cursorDocs } from '../citations';
import { ruleDivergence } from './diverged/rules';
import { ruleCopies } from './examples';

export default defineRule({
  id: 'context/diverged-rule',
  severity: 'info',
  kinds: kindsWhere(({ role, syntax }) => role === 'rule' && syntax === 'markdown'),
  description: "Copies of one rule in several tools' folders have drifted apart.",
  source: cursorDocs('rules'),
  references: { divergence: ruleDivergence },
  examples: { wrong: ruleCopies('- Never push to the main branch.\n'), right: ruleCopies('') },
  check({ references: { divergence }, report }) {
    if (!divergence) return;
    const copy = `its copy ${quote(divergence.other)}`;
    const difference =
      divergence.lackedLine === undefined
        ? `differs here from ${copy}`
        : `lacks line ${divergence.lackedLine} of ${copy}`;
    report({
      ...rangeOf(divergence),
      message: `this rule ${difference}, so the tools are told different things`,
      help: 'Bring the copies in line, or generate them from one source.',
    });
  },
});
