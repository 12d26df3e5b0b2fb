import { relativePath } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { missingSubstitutions } from '../references';
import { opencodePackage } from '../sources';

const config = { agent: { review: { prompt: '{file:./prompts/review.txt}' } } };

export default defineRule({
  id: 'opencode/missing-file',
  severity: 'error',
  kinds: ['opencode-config'],
  description: "A '{file:path}' in OpenCode's config names a file that does not exist.",
  source: opencodePackage('config loader'),
  references: { missing: missingSubstitutions },
  examples: {
    wrong: { files: { 'opencode.json': config } },
    right: { files: { 'opencode.json': config, 'prompts/review.txt': 'Review the change.\n' } },
  },
  check({ file, references, report }) {
    for (const { range, written, nearest } of references.missing) {
      report({
        ...range,
        message: `${quote(written)} does not exist, so OpenCode stops with a config error`,
        help: nearest
          ? `Did you mean ${quote(relativePath(file.folder, nearest))}?`
          : 'Add the file, or correct the path. It starts from the folder of this config file.',
      });
    }
  },
});
