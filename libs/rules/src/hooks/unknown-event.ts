import { defineRule, describe, kindOf, kindsWith, outcomeOf, toolNameOf, type Consequence } from '@agentlint/harness';
import { eventCounterparts } from '@agentlint/harness/hooks/dialects';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { COMMENT_KEY } from '@agentlint/harness/settings/reading';
import { unknownField } from '@agentlint/harness/checks/fields';
import { claudeDocs } from '../citations';

const NEVER_RUNS: Consequence = { cost: 'value-ignored', does: 'never runs its hooks' };

export default defineRule({
  id: 'hooks/unknown-event',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: 'A hook is registered for an event that the tool does not have. Cursor rejects the file for it.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withHandler(CHECK, 'PostToolCall'), right: withHandler(CHECK, 'PostToolUse') },
  check(context) {
    const { file, report } = context;
    const { dialect, events } = hooksOf(file);
    for (const { entry, table } of events) {
      if (dialect.events.has(entry.key)) continue;
      const { cost, effect, severity } =
        outcomeOf(file, 'unknown-hook-event', 'hook') ?? describe(NEVER_RUNS, toolNameOf(file), 'hook');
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
