import { convention } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { mentionsInProse } from '@agentlint/harness/imports/mentions';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

/** Up to this many lines of text, a file that imports or names a page or a tool's folder is only a pointer to another. */
const POINTER_LINES = 10;

export default defineRule({
  id: 'instructions/missing-heading',
  severity: 'warning',
  strict: 'error',
  kinds: ['claude-md'],
  description: 'A CLAUDE.md has no heading. A few lines that point to another file are exempt.',
  source: convention('the Rust agentlint'),
  examples: {
    wrong: { files: { 'CLAUDE.md': 'Keep changes small.\n' } },
    right: { files: { 'CLAUDE.md': '# Shop\n\nKeep changes small.\n' } },
  },
  check({ file, report }) {
    if (/^#{1,6} /.test(file.text)) return;
    const { blocks } = file.markdown;
    if (blocks.some(({ type }) => type === 'heading') || /<h[1-6][ >]/.test(file.text)) return;
    const lines = blocks.reduce((sum, block) => sum + (block.type === 'html' ? 0 : block.lines.length), 0);
    if (
      lines <= POINTER_LINES &&
      (/\w\.md\b|(?<![\w/])\.\w+\/\w/.test(file.text) || file.derive(mentionsInProse).length > 0)
    )
      return;
    const isEmpty = file.text.trim() === '';
    report({
      ...firstLineOf(file),
      message: isEmpty
        ? 'the file is empty, so it gives Claude Code no instructions'
        : 'the file has no heading that says what its instructions cover',
      help: isEmpty
        ? 'Write the instructions under a heading, or delete the file.'
        : "Start it with a heading, such as '# Project name'.",
    });
  },
});
