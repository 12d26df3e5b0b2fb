import { defineRule, kindOf, kindsWhere } from '@agentlint/harness';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { cursorDocs } from '../citations';

export default defineRule({
  id: 'instructions/older-form',
  severity: 'info',
  kinds: kindsWhere(({ prose }) => prose?.successor !== undefined),
  description: 'Instructions are in an older form that still works: .cursorrules or .windsurfrules.',
  source: cursorDocs('rules'),
  examples: {
    wrong: { files: { '.cursorrules': 'Keep changes small.\n' } },
    right: withHeader('.cursor/rules/style.mdc', 'alwaysApply: true'),
  },
  check({ file, report }) {
    if (file.folder !== '' || file.text.trim() === '') return;
    report({
      ...firstLineOf(file),
      message: `${file.name} is an older form, which still loads but cannot be scoped to files`,
      help: `Move the text to AGENTS.md, or to ${kindOf(file).prose?.successor}.`,
    });
  },
});
