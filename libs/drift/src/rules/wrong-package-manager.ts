import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { wrongManagers } from '../package-manager';
import { pointAt, REPOSITORY } from './suggestion';

const LOCKED = { 'package.json': { private: true }, 'pnpm-lock.yaml': "lockfileVersion: '9.0'\n" };

export default defineRule({
  id: 'drift/wrong-package-manager',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: 'A command installs with another package manager than the one that keeps the lockfile.',
  source: REPOSITORY,
  references: { wrongManagers },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nStart with `npm install`.\n', ...LOCKED } },
    right: { files: { 'AGENTS.md': '# Shop\n\nStart with `pnpm install`.\n', ...LOCKED } },
  },
  check({ file, references, report }) {
    for (const stale of references.wrongManagers) {
      report({
        ...pointAt(stale, file, `Install with ${stale.manager}.`),
        message: `${stale.name} does not keep ${quote(stale.lockfile)}, so installing with it leaves a second lockfile or fails`,
      });
    }
  },
});
