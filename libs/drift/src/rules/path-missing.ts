import { defineRule } from '@agentlint/harness';
import { PROSE_KINDS } from '@agentlint/harness/audience';
import { quote } from '@agentlint/syntax';
import { stalePaths } from '../paths';
import { pointAt, REPOSITORY } from './suggestion';

const SOURCE = { 'src/price.ts': 'export {};\n' };

export default defineRule({
  id: 'drift/path-missing',
  severity: 'warning',
  kinds: PROSE_KINDS,
  description:
    'Inline code or a shell block names a file or folder that does not exist. An info where a folder is missing and nothing shows that it was there.',
  source: REPOSITORY,
  references: { stalePaths },
  examples: {
    wrong: { files: { 'AGENTS.md': '# Shop\n\nPrices are worked out in `src/price.js`.\n', ...SOURCE } },
    right: { files: { 'AGENTS.md': '# Shop\n\nPrices are worked out in `src/price.ts`.\n', ...SOURCE } },
  },
  check({ file, references, report }) {
    for (const stale of references.stalePaths) {
      if (stale.fault !== 'path') continue;
      const effect = stale.form === 'script' ? 'the command fails' : 'an agent will look for it in vain';
      report({
        ...pointAt(stale, file, 'Name its new place, or remove the mention.'),
        severity: stale.isDoubtful ? 'info' : undefined,
        message: `${quote(stale.name)} does not exist, so ${effect}`,
      });
    }
  },
});
