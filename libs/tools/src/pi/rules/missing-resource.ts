import { relativePath } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { missingResources } from '../references';
import { piPackage } from '../sources';

export default defineRule({
  id: 'pi/missing-resource',
  severity: 'warning',
  kinds: ['pi-settings'],
  description: "Pi's settings list an extension, skill, prompt or theme that does not exist.",
  source: piPackage('docs/settings.md'),
  references: { missing: missingResources },
  examples: {
    wrong: { files: { '.pi/settings.json': { prompts: ['team/review.md'] }, 'team/review.md': 'Review it.\n' } },
    right: { files: { '.pi/settings.json': { prompts: ['../team/review.md'] }, 'team/review.md': 'Review it.\n' } },
  },
  check({ file, references, report }) {
    for (const { range, written, nearest } of references.missing) {
      report({
        ...range,
        message: `${quote(written)} does not exist, seen from .pi/, so Pi loads nothing for it`,
        help: nearest
          ? `Did you mean ${quote(relativePath(file.folder, nearest))}?`
          : 'Correct the path, or remove it.',
      });
    }
  },
});
