import { defineRule } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { missingScripts } from '../../helper-scripts';
import { claudeDocs } from '../../sources';

const settings = { statusLine: { type: 'command', command: 'sh "$CLAUDE_PROJECT_DIR"/.claude/status.sh' } };

export default defineRule({
  id: 'settings/missing-script',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: 'The status line or a helper command runs a script that does not exist.',
  source: claudeDocs('statusline'),
  references: { missing: missingScripts },
  examples: {
    wrong: { files: { '.claude/settings.json': settings } },
    right: { files: { '.claude/settings.json': settings, '.claude/status.sh': 'git branch --show-current\n' } },
  },
  check({ references, report }) {
    for (const { range, setting, written, nearest } of references.missing) {
      report({
        ...range,
        message: `${quote(setting)} runs ${quote(written)}, which does not exist, so Claude Code gets nothing from it`,
        help: nearest ? `Did you mean ${quote(nearest)}?` : 'Add the script, or correct the path.',
      });
    }
  },
});
