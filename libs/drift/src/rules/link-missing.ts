import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { stalePaths } from '../paths';
import { pointAt, REPOSITORY } from './suggestion';

const DOCS = { 'docs/ops/deploy.md': '# Deploying\n' };

export default defineRule({
  id: 'drift/link-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'A link or image points at a file that does not exist.',
  source: REPOSITORY,
  references: { stalePaths },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nFollow [the runbook](docs/deploy.md).\n', ...DOCS } },
    right: { files: { 'AGENTS.md': '# Shop\n\nFollow [the runbook](docs/ops/deploy.md).\n', ...DOCS } },
  },
  check({ file, references, report }) {
    for (const stale of references.stalePaths) {
      if (stale.fault !== 'link') continue;
      report({
        ...pointAt(stale, file, 'Point it at the new place, or remove it.'),
        message: `the ${stale.form} points at ${quote(stale.name)}, which does not exist`,
      });
    }
  },
});
