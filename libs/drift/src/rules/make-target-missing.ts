import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { staleMakeTargets } from '../task-runners';
import { pointAt, REPOSITORY } from './suggestion';

const MAKEFILE = { Makefile: 'test:\n\tgo test ./...\n' };

export default defineRule({
  id: 'drift/make-target-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'A command names a target that the Makefile does not have.',
  source: REPOSITORY,
  references: { staleMakeTargets },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nRun `make tests`.\n', ...MAKEFILE } },
    right: { files: { 'AGENTS.md': '# Shop\n\nRun `make test`.\n', ...MAKEFILE } },
  },
  check({ file, references, report }) {
    for (const stale of references.staleMakeTargets) {
      report({
        ...pointAt(stale, file, 'Name a target that exists, or add this one.'),
        message: `${stale.taskFile} has no target ${quote(stale.name)}, so make cannot run it`,
      });
    }
  },
});
