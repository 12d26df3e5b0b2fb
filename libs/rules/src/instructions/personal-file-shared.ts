import type { Reference } from '@agentlint/engine';
import { defineRule, kindsWhere } from '@agentlint/harness';
import { firstLineOf } from '@agentlint/harness/checks/first-line';
import { claudeDocs } from '../citations';

/** Other personal files, such as an override, are at times committed on purpose. */
const isLocal = (name: string): boolean => name.includes('.local.');
const isShared: Reference<boolean> = ({ file, workspace }) => isLocal(file.name) && workspace.isFile(file.path);

export default defineRule({
  id: 'instructions/personal-file-shared',
  severity: 'info',
  kinds: kindsWhere(({ personal = [] }) => personal.some(isLocal)),
  description: 'Nothing ignores a personal file: CLAUDE.local.md or settings.local.json.',
  source: claudeDocs('memory'),
  references: { isShared },
  examples: {
    wrong: { files: { 'CLAUDE.local.md': '# Mine\n\nShow me a plan first.\n' } },
    right: { files: { 'CLAUDE.local.md': '# Mine\n\nShow me a plan first.\n', '.gitignore': 'CLAUDE.local.md\n' } },
  },
  check({ file, references, report }) {
    if (!references.isShared) return;
    report({
      ...firstLineOf(file),
      message: `${file.name} is meant for one person, but no .gitignore keeps it out of the repository`,
      help: `Add ${file.name} to .gitignore.`,
    });
  },
});
