import { convention } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { stemOf } from '@agentlint/harness/markdown/header';
import { setField } from '../frontmatter/edits';
import { COMMAND, SKILL_HEADER, withHeader } from '@agentlint/harness/markdown/examples';
import { lacking } from '../frontmatter/missing-keys';
import { DESCRIBED_COMMANDS, commandLacks } from './missing';

export default defineRule({
  id: 'commands/missing-name',
  severity: 'off',
  strict: 'error',
  kinds: DESCRIBED_COMMANDS,
  description: "A Claude Code command has no 'name'. This is a house rule: the tool goes by the file's name.",
  source: convention('the Rust agentlint'),
  fixable: true,
  examples: { wrong: withHeader(COMMAND, 'description: Ships a release'), right: withHeader(COMMAND, SKILL_HEADER) },
  check({ file, report }) {
    if (!commandLacks(file, 'name')) return;
    const help = "Add a 'name' equal to the file's name.";
    report(lacking(file, 'name', 'only its file names it', { help, fix: setField(file, 'name', stemOf(file)) }));
  },
});
