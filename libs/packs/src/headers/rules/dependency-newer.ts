import { defineRule } from '@agentlint/engine';
import { header } from '../header';
import { PLANNING_DOC } from '../schema';
import { headerLinks } from '../targets';
import { newerTargets } from './newer-target';
import { linking, SOURCE } from './shared';

export default defineRule({
  id: 'headers/dependency-newer',
  severity: 'warning',
  kinds: [PLANNING_DOC],
  description: 'A dependency was updated after the document that depends on it.',
  source: SOURCE,
  references: { header, links: headerLinks },
  examples: {
    wrong: linking('Depends on', '[Budget](budget.md) [2026-06-01]', '2026-06-01'),
    right: linking('Depends on', '[Budget](budget.md) [2026-05-10]'),
  },
  check({ references: { header, links }, report }) {
    for (const problem of newerTargets(header, links, 'dependencies', 'dependency')) {
      report({ ...problem, help: 'The two may have drifted apart. Bring this document in line with it.' });
    }
  },
});
