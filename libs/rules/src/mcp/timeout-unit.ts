import { defineRule } from '@agentlint/harness';
import { MCP_KINDS, serversOf } from '@agentlint/harness/mcp/view';
import { claudeDocs } from '@agentlint/harness/sources';
import { rangeOf, valueAt } from '@agentlint/syntax';
import { wrongUnit } from '@agentlint/harness/checks/timeouts';
import { LOCAL, withServer } from './examples';
import { readerOf } from './reader';

export default defineRule({
  id: 'mcp/timeout-unit',
  severity: 'warning',
  kinds: MCP_KINDS,
  description: "An MCP server's timeout is in the wrong unit for its tool.",
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ ...LOCAL, timeout: 30 }), right: withServer({ ...LOCAL, timeout: 30_000 }) },
  check({ file, report }) {
    const { dialect, servers } = serversOf(file);
    for (const { node } of servers) {
      for (const [key, unit] of Object.entries(dialect.timeouts)) {
        const timeout = valueAt(node, key);
        if (timeout?.type !== 'number') continue;
        const problem = wrongUnit(timeout, unit, readerOf(file));
        if (file.platform === 'claude' && timeout.value < 1000) {
          const message = 'Claude Code reads this timeout in milliseconds, and ignores one under 1000';
          report({ ...rangeOf(timeout), help: 'Write 1000 or more.', ...problem, message });
        } else if (problem) report(problem);
      }
    }
  },
});
