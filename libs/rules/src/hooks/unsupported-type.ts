import { defineRule, toolNameOf } from '@agentlint/harness';
import { HOOK_KINDS, hooksOf } from '@agentlint/harness/hooks/view';
import { claudeDocs } from '@agentlint/harness/sources';
import { rangeOf, stringAt } from '@agentlint/syntax';
import { withHandler } from './examples';

const PROMPT = { type: 'prompt', prompt: 'Check that the tests were run.' };

export default defineRule({
  id: 'hooks/unsupported-type',
  severity: 'warning',
  kinds: HOOK_KINDS,
  description: "A handler's type is one that the tool does not run on that event.",
  source: claudeDocs('hooks'),
  examples: { wrong: withHandler(PROMPT, 'SessionEnd'), right: withHandler(PROMPT, 'Stop') },
  check({ file, report }) {
    const { dialect, handlers } = hooksOf(file);
    for (const { event, node } of handlers) {
      const type = stringAt(node, 'type');
      const supported = dialect.events.get(event)?.types;
      if (!type || !supported || supported.includes(type.value) || !dialect.handlers.has(type.value)) continue;
      report({
        ...rangeOf(type),
        message: `${toolNameOf(file)} does not run '${type.value}' handlers on ${event}`,
        help: `Use a handler of type ${supported.join(' or ')}.`,
      });
    }
  },
});
