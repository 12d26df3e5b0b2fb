import { defineRule, kindsWhere } from '@agentlint/harness';
import { CHECK, withHandler, withMatcher } from '@agentlint/harness/hooks/examples';
import { matchesAll } from '@agentlint/harness/hooks/matchers';
import { clientOf, hooksOf } from '@agentlint/harness/hooks/view';
import { quote, rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'hooks/ignored-matcher',
  severity: 'warning',
  kinds: kindsWhere(({ hooks }) => [...(hooks?.events.values() ?? [])].some(({ matches }) => matches === 'nothing')),
  description: 'A matcher stands on an event that takes none, so the hook fires every time.',
  source: claudeDocs('hooks'),
  examples: { wrong: withMatcher('deploy', 'UserPromptSubmit'), right: withHandler(CHECK, 'UserPromptSubmit') },
  check({ file, report }) {
    const { dialect, groups } = hooksOf(file);
    for (const { event, node } of groups) {
      const matcher = stringAt(node, 'matcher');
      if (!matcher || dialect.events.get(event)?.matches !== 'nothing' || matchesAll(matcher.value)) continue;
      report({
        ...rangeOf(matcher),
        message: `${event} takes no matcher, so ${clientOf(file)} ignores ${quote(matcher.value)} and runs the hook every time`,
        help: 'Remove the matcher, and let the handler decide from its input.',
      });
    }
  },
});
