import { defineRule, describe, kindOf, kindsWith, outcomeOf, toolNameOf, type Consequence } from '@agentlint/harness';
import { eventCounterparts } from '@agentlint/harness/hooks/dialects';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { hooksOf, versionLacking } from '@agentlint/harness/hooks/view';
import { COMMENT_KEY } from '@agentlint/harness/settings/reading';
import { unknownField } from '@agentlint/harness/checks/fields';
import { quote } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const NEVER_RUNS: Consequence = { cost: 'value-ignored', does: 'never runs its hooks' };

export default defineRule({
  id: 'hooks/unknown-event',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description:
    'A hook is registered for an event that the tool does not have. Some tools reject the whole file for it.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withHandler(CHECK, 'PostToolCall'), right: withHandler(CHECK, 'PostToolUse') },
  check(context) {
    const { file, report } = context;
    const { dialect, events } = hooksOf(file);
    for (const { entry, table } of events) {
      const version = versionLacking(file, entry.key);
      if (dialect.events.has(entry.key) && !version) continue;
      const { cost, effect, severity } =
        outcomeOf(file, 'unknown-hook-event', 'hook') ?? describe(NEVER_RUNS, toolNameOf(file), 'hook');
      if (version) {
        const message = `version ${version} has no event ${quote(entry.key)}, so ${effect}`;
        report({ ...entry.keyRange, message, help: `Remove it, or use a newer ${toolNameOf(file)}.`, severity });
        continue;
      }
      if (cost === 'value-ignored' && COMMENT_KEY.test(entry.key)) continue;
      const problem = unknownField(
        context,
        { type: 'unknown-key', path: '', entry, map: table, known: [...dialect.events.keys()] },
        { effect, noun: 'hook event', list: 'hookEvents' },
        kindOf(file).toolbox.derive(eventCounterparts),
      );
      if (problem) report({ ...problem, severity });
    }
  },
});
