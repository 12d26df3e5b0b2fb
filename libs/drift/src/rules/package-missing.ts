import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { staleScripts } from '../scripts';
import { pointAt, REPOSITORY } from './suggestion';

const PACKAGES = {
  'package.json': { private: true },
  'packages/cart/package.json': { name: 'cart', scripts: { test: 'vitest' } },
};

export default defineRule({
  id: 'drift/package-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description: "A package manager's filter names a package that is not in the workspace.",
  source: REPOSITORY,
  references: { staleScripts },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nRun `pnpm --filter carts test`.\n', ...PACKAGES } },
    right: { files: { 'AGENTS.md': '# Shop\n\nRun `pnpm --filter cart test`.\n', ...PACKAGES } },
  },
  check({ file, references, report }) {
    for (const stale of references.staleScripts) {
      if (stale.missing !== 'package') continue;
      report({
        ...pointAt(stale, file, "Use the 'name' from the package.json that is meant."),
        message: `the workspace has no package ${quote(stale.name)}, so ${stale.manager} runs nothing`,
      });
    }
  },
});
