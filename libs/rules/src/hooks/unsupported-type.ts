import { defineRule, kindsWith, toolNameOf } from '@agentlint/harness';
import { withHandler } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const PROMPT = { type: 'prompt', prompt: 'Check that the tests were run.' };

export default defineRule({
  id: 'hooks/unsupported-type',
  severity: 'warning',
  kinds: kindsWith('hooks'),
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
