import { defineRule } from '@agentlint/engine';
import { toolName } from '@agentlint/platforms';
import { EVENT_COUNTERPARTS } from '@agentlint/platforms/hooks/dialects';
import { HOOK_KINDS, hooksOf } from '@agentlint/platforms/hooks/view';
import { COMMENT_KEY } from '@agentlint/platforms/settings/reading';
import { claudeDocs } from '@agentlint/platforms/sources';
import { unknownField } from '../shared/fields';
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
      const effect = rejected ? rejectionOf(file) : `${toolName(file.platform)} never runs its hooks`;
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
