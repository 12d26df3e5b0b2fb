import { defineRule, kindsWhere, toolNameOf } from '@agentlint/harness';
import { headerOf } from '@agentlint/harness/markdown/header';
import { quote, rangeOf } from '@agentlint/syntax';
import { AGENT, withHeader } from '@agentlint/harness/markdown/examples';
import { claudeDocs } from '../citations';
import { damagedEntries, repairsTooMuch, whenUnread } from './fields';
import { isBrokenByRetry, quoteBrokenValues } from './repairs';

export default defineRule({
  id: 'frontmatter/damaged-by-retry',
  severity: 'warning',
  kinds: kindsWhere(repairsTooMuch),
  description:
    "Claude Code's repair of one unquoted value also rewrites a block or comment that was sound, or in older versions a list.",
  source: claudeDocs('skills'),
  fixable: true,
  examples: {
    wrong: withHeader(AGENT, 'name: reviewer\ndescription: Use when: code changed\ninitialPrompt: |\n  Read the diff'),
    right: withHeader(
      AGENT,
      'name: reviewer\ndescription: "Use when: code changed"\ninitialPrompt: |\n  Read the diff',
    ),
  },
  check({ file, report }) {
    const [damaged] = damagedEntries(file);
    if (!damaged && !(headerOf(file).state === 'invalid' && isBrokenByRetry(file))) return;
    const cause = file.frontmatterAs('codex').repaired[0] ?? file.frontmatterAs('strict').problem;
    if (!cause) return;
    const effect = damaged
      ? `quotes ${quote(damaged.key)} too, which then is read as plain text`
      : `breaks the '|' or '>' block, after which ${whenUnread(file).effect}`;
    report({
      ...rangeOf(cause),
      severity: damaged ? undefined : whenUnread(file).severity,
      message: `this value is not valid YAML, and ${toolNameOf(file)}'s repair of it ${effect}`,
      help: 'Put this value in double quotes, so that no repair is needed.',
      fix: quoteBrokenValues(file),
    });
  },
});
