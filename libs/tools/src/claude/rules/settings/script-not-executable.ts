import { defineRule } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { unrunnableScripts } from '../../helper-scripts';
import { claudeDocs } from '../../sources';

const files = {
  '.claude/settings.json': { statusLine: { type: 'command', command: '.claude/status.sh' } },
  '.claude/status.sh': '#!/bin/sh\ngit branch --show-current\n',
};

export default defineRule({
  id: 'settings/script-not-executable',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: 'The status line or a helper command starts a script that lacks the execute bit.',
  source: claudeDocs('statusline'),
  fixable: true,
  references: { scripts: unrunnableScripts },
  examples: { wrong: { files }, right: { files, executable: ['.claude/status.sh'] } },
  check({ references, report }) {
    for (const script of references.scripts) {
      report({
        ...rangeOf(script),
        message: `${quote(script.event)} starts ${quote(script.path)}, which is not executable, so Claude Code gets nothing from it`,
        help: "Run 'chmod +x' on the script (on Windows, 'git add --chmod=+x'), and commit that.",
        fix: { title: 'Make the script executable', file: script.path, executable: true },
      });
    }
  },
});
