import type { Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { claudeDocs } from '@agentlint/harness/sources';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

const isShared: Reference<boolean> = ({ file, workspace }) =>
  file.name.includes('.local.') && workspace.isFile(file.path);
const PERSONAL = { 'CLAUDE.local.md': '# Mine\n\nShow me a plan first.\n' };

export default defineRule({
  id: 'instructions/personal-file-shared',
  severity: 'info',
  kinds: ['claude-md', 'claude-settings'],
  description: 'Nothing ignores a personal file: CLAUDE.local.md or settings.local.json.',
  source: claudeDocs('memory'),
  references: { isShared },
  examples: { wrong: { files: PERSONAL }, right: { files: { ...PERSONAL, '.gitignore': 'CLAUDE.local.md\n' } } },
  check({ file, references, report }) {
    if (!references.isShared) return;
    report({
      ...firstLineOf(file),
      message: `${file.name} is meant for one person, but no .gitignore keeps it out of the repository`,
      help: `Add ${file.name} to .gitignore.`,
    });
  },
});
