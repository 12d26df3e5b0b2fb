import { nameOf } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { claudeDocs } from '../sources';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

export default defineRule({
  id: 'skills/reserved-folder',
  severity: 'warning',
  kinds: ['claude-skill'],
  description: "A skill's folder is called 'synced', a name that Claude Code keeps for itself.",
  source: claudeDocs('skills'),
  examples: {
    wrong: withHeader('.claude/skills/synced/SKILL.md', 'name: synced\ndescription: Syncs the mirrors'),
    right: withHeader('.claude/skills/sync/SKILL.md', 'name: sync\ndescription: Syncs the mirrors'),
  },
  check({ file, report }) {
    if (nameOf(file.folder).toLowerCase() !== 'synced') return;
    report({
      ...firstLineOf(file),
      message: "Claude Code reserves the folder name 'synced', so it may not load this skill",
      help: 'Rename the folder.',
    });
  },
});
