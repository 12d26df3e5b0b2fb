import { defineRule } from '@agentlint/harness';
import { missingScripts } from '@agentlint/harness/settings/references';
import { claudeDocs } from '@agentlint/harness/sources';
import { quote } from '@agentlint/syntax';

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
