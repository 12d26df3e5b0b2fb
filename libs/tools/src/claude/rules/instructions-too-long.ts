import { defineRule } from '@agentlint/harness';
import { CLAUDE_INSTRUCTIONS_LIMIT } from '../size-limits';
import { claudeDocs } from '../sources';

export default defineRule({
  id: 'instructions/too-long',
  severity: 'warning',
  strict: 'error',
  kinds: ['claude-md'],
  description: 'A CLAUDE.md has more than 500 lines.',
  source: claudeDocs('memory'),
  options: { maxLines: { default: 500, description: 'The most lines that the file may have.' } },
  examples: {
    wrong: { files: { 'CLAUDE.md': `# Shop\n${'- Keep changes small.\n'.repeat(500)}` } },
    right: { files: { 'CLAUDE.md': '# Shop\n- Keep changes small.\n' } },
  },
  check({ file, options: { maxLines }, report }) {
    // Past the size limit the file is not loaded at all, which another rule reports.
    if (file.bytes > CLAUDE_INSTRUCTIONS_LIMIT || file.lines.count <= maxLines) return;
    report({
      ...file.lines.rangeOfLine(maxLines + 1),
      wholeFile: true,
      message: `the file has ${file.lines.count} lines, over the limit of ${maxLines}, and all of them take up context in every session`,
      help: "Move detail into skills, or into .claude/rules files scoped with 'paths'.",
    });
  },
});
