import { defineRule } from '@agentlint/harness';
import { itemsOf, quote, rangeOf, valueAt } from '@agentlint/syntax';
import { codexDocs } from '../sources';

export default defineRule({
  id: 'codex/fallback-filename',
  severity: 'warning',
  kinds: ['codex-config'],
  description: 'An entry of project_doc_fallback_filenames is a path, where Codex takes only file names.',
  source: codexDocs('guides/agents-md'),
  examples: {
    wrong: { files: { '.codex/config.toml': 'project_doc_fallback_filenames = [".claude/CLAUDE.md"]\n' } },
    right: { files: { '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]\n' } },
  },
  check({ file, report }) {
    for (const name of itemsOf(valueAt(file.data, 'project_doc_fallback_filenames'))) {
      if (name.type !== 'string' || !/[\\/]/.test(name.value)) continue;
      report({
        ...rangeOf(name),
        message: `${quote(name.value)} is a path, not a file name, so Codex ignores the entry`,
        help: 'Give a plain name. Codex looks for it in each folder from the project root down.',
      });
    }
  },
});
