import { defineRule } from '@agentlint/harness';
import { cursorDocs } from '@agentlint/harness/sources';
import { withHeader } from '../frontmatter/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

const SUCCESSORS: Readonly<Record<string, string>> = {
  cursorrules: 'an .mdc file in .cursor/rules',
  windsurfrules: 'a file in .windsurf/rules',
};

export default defineRule({
  id: 'instructions/older-form',
  severity: 'info',
  kinds: Object.keys(SUCCESSORS),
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
      help: `Move the text to AGENTS.md, or to ${SUCCESSORS[file.kind]}.`,
    });
  },
});
