import { convention, type Severity } from '@agentlint/engine';
import { defineRule, kindOf, kindsWhere, type ToolFile } from '@agentlint/harness';

const whenEmpty = ({ role, prose }: ToolFile): Severity | 'off' =>
  prose?.whenEmpty ?? (role === 'instructions' ? 'warning' : 'off');

export default defineRule({
  id: 'instructions/empty',
  severity: 'error',
  kinds: kindsWhere((kind) => whenEmpty(kind) !== 'off'),
  description: 'An instruction file is empty or only white space. An error for AGENTS.md, GEMINI.md and SYSTEM.md.',
  source: convention('the Rust agentlint'),
  examples: {
    wrong: { files: { 'AGENTS.md': '\n' } },
    right: { files: { 'AGENTS.md': '# Shop\n\nKeep changes small.\n' } },
  },
  check({ file, report }) {
    if (/\S/.test(file.text)) return;
    const kind = kindOf(file);
    const isOverride = kind.toolbox.tools.some(({ instructions }) => instructions?.override === file.name);
    const hides = isOverride ? ', and it hides any AGENTS.md beside it' : '';
    const severity = whenEmpty(kind);
    report({
      start: 0,
      end: 0,
      severity: severity === 'warning' || severity === 'info' ? severity : undefined,
      message: `the file is empty, so it gives the agent no instructions${hides}`,
      help: 'Write the instructions, or delete the file.',
    });
  },
});
