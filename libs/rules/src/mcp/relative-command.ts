import { defineRule, kindsWhere } from '@agentlint/harness';
import { withServer } from '@agentlint/harness/mcp/examples';
import { fieldsOf, readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { entryOf, quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/relative-command',
  severity: 'warning',
  strict: 'error',
  kinds: kindsWhere(({ mcp }) => mcp !== undefined && !mcp.startsInOwnFolder),
  description: "An MCP server's command is a relative path, which depends on where the tool was started.",
  source: claudeDocs('debug-your-config'),
  examples: {
    wrong: withServer({ command: './tools/catalog-mcp.sh' }),
    right: withServer({ command: '${CLAUDE_PROJECT_DIR:-.}/tools/catalog-mcp.sh' }),
  },
  check({ file, report }) {
    const { dialect, servers } = serversOf(file);
    const takesFolder = Object.hasOwn(fieldsOf(dialect), 'cwd');
    for (const { node, transport, argv } of servers) {
      const command = transport === 'local' && entryOf(node, 'command') ? argv[0] : undefined;
      const program = command?.value.trim().split(' ', 1)[0] ?? '';
      if (!command || !/[\\/]/.test(program) || /^(?:[\\/~$%{]|\w+:)/.test(program)) continue;
      if (takesFolder && entryOf(node, 'cwd')) continue;
      report({
        ...rangeOf(command),
        message: `${quote(program)} is a relative path, so the server fails when ${readerOf(file)} is started in another folder`,
        help: dialect.relativePathHelp ?? `${takesFolder ? "Set 'cwd', or use" : 'Use'} a command on the PATH.`,
      });
    }
  },
});
