import { DATA_AREAS } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { TOML_KINDS } from '@agentlint/harness/settings/reading';
import { rangeOf } from '@agentlint/syntax';
import { unseenCause } from '@agentlint/harness/checks/unseen-cause';
import { codexDocs } from '../citations';
import { lossOf } from './loss';

export default defineRule({
  id: 'syntax/invalid-toml',
  severity: 'error',
  kinds: TOML_KINDS,
  blocks: DATA_AREAS,
  description: 'A TOML file does not parse.',
  source: codexDocs('config-reference'),
  examples: {
    wrong: { files: { '.codex/config.toml': 'sandbox_mode = read-only\n' } },
    right: { files: { '.codex/config.toml': 'sandbox_mode = "read-only"\n' } },
  },
  check({ file, report }) {
    const problem = file.syntaxProblem;
    if (!problem) return;
    report({
      ...rangeOf(problem),
      message: `invalid TOML: ${problem.message}, so ${lossOf(file)}`,
      help:
        unseenCause(file.text, problem.start) ??
        "Strings need quotes, and each key and table may be defined once. Put text with backslashes between ''' marks.",
    });
  },
});
