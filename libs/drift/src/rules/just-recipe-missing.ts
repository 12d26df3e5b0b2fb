import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { staleJustRecipes } from '../task-runners';
import { pointAt, REPOSITORY } from './suggestion';

const JUSTFILE = { justfile: 'test:\n  cargo test\n' };

export default defineRule({
  id: 'drift/just-recipe-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'A command names a recipe that the justfile does not have.',
  source: REPOSITORY,
  references: { staleJustRecipes },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nRun `just tests`.\n', ...JUSTFILE } },
    right: { files: { 'AGENTS.md': '# Shop\n\nRun `just test`.\n', ...JUSTFILE } },
  },
  check({ file, references, report }) {
    for (const stale of references.staleJustRecipes) {
      report({
        ...pointAt(stale, file, 'Name a recipe that exists, or add this one.'),
        message: `${stale.taskFile} has no recipe ${quote(stale.name)}, so just cannot run it`,
      });
    }
  },
});
