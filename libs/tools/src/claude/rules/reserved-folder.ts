import { nameOf } from '@agentlint/engine';
import { byVersion, consequenceIn, defineRule, describe, versionOf, type Consequence } from '@agentlint/harness';
import { claudeDocs } from '../sources';
import { withHeader } from '@agentlint/harness/markdown/examples';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

const RESERVED = byVersion<Consequence | undefined>(
  claudeDocs('skills'),
  { value: undefined, until: '2.1.112' },
  { value: { cost: 'entry-dropped' }, since: '2.1.358' },
);

export default defineRule({
  id: 'skills/reserved-folder',
  severity: 'error',
  kinds: ['claude-skill'],
  description: "A skill's folder is called 'synced', a name that Claude Code keeps for itself.",
  source: claudeDocs('skills'),
  examples: {
    wrong: withHeader('.claude/skills/synced/SKILL.md', 'name: synced\ndescription: Syncs the mirrors'),
    right: withHeader('.claude/skills/sync/SKILL.md', 'name: sync\ndescription: Syncs the mirrors'),
  },
  check({ file, report }) {
    if (nameOf(file.folder).toLowerCase() !== 'synced') return;
    const cost = consequenceIn(RESERVED, versionOf(file));
    if (!cost) return;
    const { severity, effect } = describe(cost, 'Claude Code', 'skill');
    report({
      ...firstLineOf(file),
      message: `the folder name 'synced' is reserved, so ${effect}`,
      severity: severity === 'error' ? undefined : severity,
      help: 'Rename the folder.',
    });
  },
});
