import { defineRule, type Consequence } from '@agentlint/harness';
import { headerOutcomeOf } from '@agentlint/harness/markdown/components';
import { COMMAND, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';
import { lacking } from '../frontmatter/missing-keys';
import { DESCRIBED_COMMANDS, commandLacks } from './missing';

const ASSUMED: Consequence = { cost: 'value-ignored', does: 'cannot say what it is for' };

export default defineRule({
  id: 'commands/missing-description',
  severity: 'info',
  strict: 'error',
  kinds: DESCRIBED_COMMANDS,
  description: "A Claude Code command has no 'description'.",
  source: claudeDocs('skills'),
  examples: {
    wrong: { files: { [COMMAND]: 'Keep changes small.\n' } },
    right: withHeader(COMMAND, 'description: Ships a release'),
  },
  check({ file, report }) {
    if (!commandLacks(file, 'description')) return;
    const help = "Add frontmatter with a 'description' of one line.";
    report(lacking(file, 'description', headerOutcomeOf(file, 'no-description', ASSUMED).effect, { help }));
  },
});
