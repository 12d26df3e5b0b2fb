import { convention } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';

const MUST_HAVE_TEXT = ['agents-md', 'gemini-md', 'pi-system'];

export default defineRule({
  id: 'instructions/empty',
  severity: 'error',
  kinds: [...MUST_HAVE_TEXT, 'copilot-instructions', 'cursorrules', 'windsurfrules', 'claude-rule'],
  description: 'An instruction file is empty or only white space. An error for AGENTS.md, GEMINI.md and SYSTEM.md.',
  source: convention('the Rust agentlint'),
  examples: {
    wrong: { files: { 'AGENTS.md': '\n' } },
    right: { files: { 'AGENTS.md': '# Shop\n\nKeep changes small.\n' } },
  },
  check({ file, report }) {
    if (/\S/.test(file.text)) return;
    const hides = file.name === 'AGENTS.override.md' ? ', and it hides any AGENTS.md beside it' : '';
    report({
      start: 0,
      end: 0,
      severity: MUST_HAVE_TEXT.includes(file.kind) ? undefined : 'warning',
      message: `the file is empty, so it gives the agent no instructions${hides}`,
      help: 'Write the instructions, or delete the file.',
    });
  },
});
