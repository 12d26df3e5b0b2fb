import { defineRule, kindsWith } from '@agentlint/harness';
import { wrongUnit } from '@agentlint/harness/checks/timeouts';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { readingInUse } from '@agentlint/harness/mcp/reading';
import { rangeOf, valueAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/timeout-unit',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: "An MCP server's timeout is in the wrong unit for its tool.",
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ ...LOCAL, timeout: 30 }), right: withServer({ ...LOCAL, timeout: 30_000 }) },
  references: { reading: readingInUse },
  check({ references: { reading }, report }) {
    const { dialect, servers } = reading;
    const shortest = dialect.shortestTimeout;
    for (const { node } of servers) {
      for (const [key, unit] of Object.entries(dialect.timeouts)) {
        const timeout = valueAt(node, key);
        if (timeout?.type !== 'number') continue;
        const problem = wrongUnit(timeout, unit, reading.reader);
        if (shortest !== undefined && timeout.value < shortest) {
          const message = `${reading.reader} reads this timeout in ${unit}, and ignores one under ${shortest}`;
          report({ ...rangeOf(timeout), help: `Write ${shortest} or more.`, ...problem, message });
        } else if (problem) report(problem);
      }
    }
  },
});
