import { defineRule, kindsWhere } from '@agentlint/harness';
import { takesCommandList } from '@agentlint/harness/mcp/dialects';
import { withServer } from '@agentlint/harness/mcp/examples';
import { readingInUse } from '@agentlint/harness/mcp/reading';
import { holdsArguments } from '@agentlint/harness/programs';
import { rangeOf, valueAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/arguments-in-command',
  severity: 'warning',
  kinds: kindsWhere(({ mcp }) => mcp !== undefined && !mcp.maySplitCommand),
  description: "An MCP server's command holds its arguments too, though no shell splits it.",
  source: claudeDocs('mcp'),
  examples: {
    wrong: withServer({ command: 'npx catalog-mcp' }),
    right: withServer({ command: 'npx', args: ['catalog-mcp'] }),
  },
  references: { reading: readingInUse },
  check({ references: { reading }, report }) {
    const { dialect, servers } = reading;
    const inList = takesCommandList(dialect);
    for (const { node, argv } of servers) {
      const [command] = argv;
      if (!command || valueAt(node, 'command')?.type !== (inList ? 'list' : 'string')) continue;
      if (!holdsArguments(command.value)) continue;
      report({
        ...rangeOf(command),
        message: `${reading.reader} takes the whole command for the name of one program, which does not exist`,
        help: inList ? 'Make each argument an item of the list.' : "Move the arguments to 'args'.",
      });
    }
  },
});
