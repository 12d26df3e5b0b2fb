import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { stalePaths } from '../paths';
import { anchorOf } from '../tool-paths';
import { SKILL } from './examples';
import { pointAt, REPOSITORY } from './suggestion';

export default defineRule({
  id: 'drift/bundled-file-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'A skill or plugin refers to a file of its own that is not there.',
  source: REPOSITORY,
  references: { stalePaths },
  examples: {
    wrong: { files: SKILL },
    right: { files: { ...SKILL, '.claude/skills/triage/references/labels.md': '# Labels\n' } },
  },
  check({ file, references, report }) {
    for (const stale of references.stalePaths) {
      if (stale.fault !== 'bundled') continue;
      const owner = anchorOf(stale.name, file)?.base === 'plugin' ? 'plugin' : 'skill';
      report({
        ...pointAt(stale, file, `Add the file to the ${owner}, or remove the mention.`),
        message: `${quote(stale.name)} is not in the ${owner}'s folder, so an agent cannot ${stale.form === 'script' ? 'run' : 'open'} it`,
      });
    }
  },
});
