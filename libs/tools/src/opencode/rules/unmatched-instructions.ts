import { relativePath } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { unmatchedInstructions } from '../references';
import { opencodePackage } from '../sources';

export default defineRule({
  id: 'opencode/unmatched-instructions',
  severity: 'warning',
  kinds: ['opencode-config'],
  description: "An entry of OpenCode's instructions matches no file.",
  source: opencodePackage('instruction loader'),
  references: { unmatched: unmatchedInstructions },
  examples: {
    wrong: { files: { 'opencode.json': { instructions: ['guides/*.md'] }, 'docs/style.md': '# Style\n' } },
    right: { files: { 'opencode.json': { instructions: ['docs/*.md'] }, 'docs/style.md': '# Style\n' } },
  },
  check({ file, references, report }) {
    for (const { range, written, nearest } of references.unmatched) {
      report({
        ...range,
        message: `${quote(written)} matches no file, so OpenCode loads nothing for it and does not say so`,
        help: nearest ? `Did you mean ${quote(relativePath(file.root, nearest))}?` : 'Correct the entry, or remove it.',
      });
    }
  },
});
