import { defineRule, toolNameOf } from '@agentlint/harness';
import { claudeDocs } from '@agentlint/harness/sources';
import { CLAUDE_COMMAND_KINDS, COMMAND } from './missing';
import { findInProse } from './prose';

const GEMINI_ARGUMENTS = '{{args}}';

export default defineRule({
  id: 'commands/foreign-placeholder',
  severity: 'warning',
  kinds: [...CLAUDE_COMMAND_KINDS, 'opencode-command', 'pi-prompt'],
  description: "A command takes its arguments with Gemini CLI's placeholder, which other tools leave as text.",
  source: claudeDocs('skills'),
  fixable: true,
  examples: {
    wrong: { files: { [COMMAND]: 'Ship version {{args}}.\n' } },
    right: { files: { [COMMAND]: 'Ship version $ARGUMENTS.\n' } },
  },
  check({ file, report }) {
    // A file that has both is explaining the difference.
    if (!file.text.includes(GEMINI_ARGUMENTS) || file.text.includes('$ARGUMENTS')) return;
    for (const range of findInProse(file, /\{\{args\}\}/g)) {
      report({
        ...range,
        message: `${toolNameOf(file)} does not fill in '${GEMINI_ARGUMENTS}', so the model reads it as written`,
        help: "Use '$ARGUMENTS'.",
        fix: { title: "Change to '$ARGUMENTS'", edits: [{ ...range, text: '$ARGUMENTS' }] },
      });
    }
  },
});
