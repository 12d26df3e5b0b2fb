import { defineRule, toolNameOf } from '@agentlint/harness';
import { EVENT_COUNTERPARTS } from '@agentlint/harness/hooks/dialects';
import { HOOK_KINDS, hooksOf } from '@agentlint/harness/hooks/view';
import { COMMENT_KEY } from '@agentlint/harness/settings/reading';
import { claudeDocs } from '@agentlint/harness/sources';
import { unknownField } from '@agentlint/harness/checks/fields';
import { rejectionOf } from './consequence';
import { CHECK, withHandler } from './examples';

export default defineRule({
  id: 'hooks/unknown-event',
  severity: 'warning',
  kinds: HOOK_KINDS,
  description: 'A hook is registered for an event that the tool does not have. Cursor rejects the file for it.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withHandler(CHECK, 'PostToolCall'), right: withHandler(CHECK, 'PostToolUse') },
  check(context) {
    const { file, report } = context;
    const { dialect, events } = hooksOf(file);
    for (const { entry, table } of events) {
      if (dialect.events.has(entry.key)) continue;
      const rejected = file.kind === 'cursor-hooks';
      if (!rejected && COMMENT_KEY.test(entry.key)) continue;
      const effect = rejected ? rejectionOf(file) : `${toolNameOf(file)} never runs its hooks`;
      const problem = unknownField(
        context,
        { type: 'unknown-key', path: '', entry, map: table, known: [...dialect.events.keys()] },
        { effect, noun: 'hook event', list: 'hookEvents' },
        EVENT_COUNTERPARTS,
      );
      if (problem) report({ ...problem, severity: rejected ? 'error' : 'warning' });
    }
  },
});
