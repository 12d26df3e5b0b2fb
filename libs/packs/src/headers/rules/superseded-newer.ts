import { defineRule } from '@agentlint/engine';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { headerLinks } from '../targets';
import { newerTargets } from './newer-target';
import { linking, SOURCE } from './shared';

export default defineRule({
  id: 'headers/superseded-newer',
  severity: 'warning',
  kinds: [PLANNING_DOC],
  description: 'A superseded document was updated after the one that replaces it.',
  source: SOURCE,
  references: { header, links: headerLinks },
  examples: {
    wrong: linking('Supersedes', '[Budget](budget.md) [2026-06-01]', '2026-06-01'),
    right: linking('Supersedes', '[Budget](budget.md) [2026-05-10]'),
  },
  check({ references: { header, links }, report }) {
    for (const problem of newerTargets(header, links, 'supersedes', 'superseded document')) {
      report({ ...problem, help: 'Someone may still be working from it. Carry its changes over to this document.' });
    }
  },
});
