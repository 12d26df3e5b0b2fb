import { defineRule, kindsWith, toolNameOf } from '@agentlint/harness';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { valueAt } from '@agentlint/syntax';
import { wrongUnit } from '@agentlint/harness/checks/timeouts';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'hooks/timeout-unit',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: "A hook's timeout is in the wrong unit: Gemini CLI reads milliseconds, the other tools seconds.",
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withHandler({ ...CHECK, timeout: 5000 }), right: withHandler({ ...CHECK, timeout: 5 }) },
  check({ file, report }) {
    const { dialect, handlers } = hooksOf(file);
    for (const { node } of handlers) {
      const timeout = valueAt(node, 'timeoutSec') ?? valueAt(node, 'timeout');
      const problem = timeout?.type === 'number' && wrongUnit(timeout, dialect.timeoutUnit, toolNameOf(file));
      if (problem) report(problem);
    }
  },
});
