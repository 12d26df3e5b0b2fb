import { defineRule } from '@agentlint/harness';
import { claudeDocs } from '@agentlint/harness/sources';
import { withHeader } from '../frontmatter/examples';
import { lacking } from '../frontmatter/missing-keys';
import { CLAUDE_COMMAND_KINDS, COMMAND, commandLacks } from './missing';

export default defineRule({
  id: 'commands/missing-description',
  severity: 'warning',
  strict: 'error',
  kinds: CLAUDE_COMMAND_KINDS,
  description: "A Claude Code command has no 'description'.",
  source: claudeDocs('skills'),
  examples: {
    wrong: { files: { [COMMAND]: 'Keep changes small.\n' } },
    right: withHeader(COMMAND, 'description: Ships a release'),
  },
  check({ file, report }) {
    if (!commandLacks(file, 'description')) return;
    const help = "Add frontmatter with a 'description' of one line.";
    report(lacking(file, 'description', 'Claude Code lists it by the start of its text', { help }));
  },
});
