import type { Reference, SourceFile } from '@agentlint/engine';
import { defineRule, usesTool } from '@agentlint/harness';
import { CLAUDE_INSTRUCTIONS_LIMIT, CLAUDE_SLOW_INSTRUCTIONS } from '@agentlint/harness/markdown/claude';
import { CURSOR_INSTRUCTIONS_LIMIT } from '@agentlint/harness/markdown/cursor';
import { WINDSURF_RULE_LIMIT } from '@agentlint/harness/markdown/others';
import { claudeDocs } from '@agentlint/harness/sources';
import type { Range } from '@agentlint/syntax';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

const READ_BY_CURSOR = /^(?:AGENTS|CLAUDE|CLAUDE\.local)\.md$/;
const cutByCursor: Reference<boolean> = ({ file, workspace, config }) =>
  file.bytes > CURSOR_INSTRUCTIONS_LIMIT &&
  READ_BY_CURSOR.test(file.name) &&
  usesTool('cursor', file.root, workspace, config.platforms);

const windsurfRule = (lines: number): string =>
  `---\ntrigger: always_on\n---\n${'Keep changes small.\n'.repeat(lines)}`;

export default defineRule({
  id: 'instructions/too-large',
  severity: 'warning',
  kinds: ['claude-md', 'claude-rule', 'agents-md', 'windsurf-rule'],
  description:
    "A file is past a tool's size cap: 4 MiB for Claude Code (an error), 102,400 bytes for Cursor, 12,000 characters for Windsurf.",
  source: claudeDocs('memory'),
  references: { cutByCursor },
  examples: {
    wrong: { files: { '.windsurf/rules/style.md': windsurfRule(601) } },
    right: { files: { '.windsurf/rules/style.md': windsurfRule(2) } },
  },
  check({ file, references, report }) {
    const help = 'Split it into smaller files.';
    if (file.platform === 'claude' && file.bytes > CLAUDE_INSTRUCTIONS_LIMIT) {
      report({
        ...firstLineOf(file),
        severity: 'error',
        message: 'the file is over 4 MiB, so Claude Code skips it',
        help,
      });
    } else if (references.cutByCursor) {
      const kept = Buffer.from(file.text).toString('utf8', 0, CURSOR_INSTRUCTIONS_LIMIT).length;
      report({ ...lineAt(file, kept), message: 'Cursor cuts the file off in this line, at 102,400 bytes', help });
    } else if (file.platform === 'windsurf' && file.text.length > WINDSURF_RULE_LIMIT) {
      const message = "the rule passes Windsurf's limit of 12,000 characters in this line, so the rest may be lost";
      report({ ...lineAt(file, WINDSURF_RULE_LIMIT), message, help });
    } else if (file.platform === 'claude' && file.text.length > CLAUDE_SLOW_INSTRUCTIONS) {
      const message =
        'the file passes 40,000 characters in this line, a size at which Claude Code warns of poor performance';
      report({ ...lineAt(file, CLAUDE_SLOW_INSTRUCTIONS), severity: 'info', message, help });
    }
  },
});

function lineAt({ lines }: SourceFile, offset: number): Range & { wholeFile: true } {
  return { ...lines.rangeOfLine(lines.positionOf(offset).line), wholeFile: true };
}
