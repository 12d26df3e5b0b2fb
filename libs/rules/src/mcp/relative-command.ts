import { defineRule, kindsWhere } from '@agentlint/harness';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import { withServer } from '@agentlint/harness/mcp/examples';
import { readingInUse } from '@agentlint/harness/mcp/reading';
import { fieldsOf } from '@agentlint/harness/mcp/view';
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
    right: withServer({ command: 'sh', args: ['-c', 'exec "$(git rev-parse --show-toplevel)/tools/catalog-mcp.sh"'] }),
  },
  references: { reading: readingInUse },
  check({ references: { reading }, report }) {
    const { dialect, servers } = reading;
    if (dialect.startsInOwnFolder) return;
    const takesFolder = Object.hasOwn(fieldsOf(dialect), 'cwd');
    for (const { node, transport, argv } of servers) {
      const command = transport === 'local' && entryOf(node, 'command') ? argv[0] : undefined;
      const program = command?.value.trim().split(' ', 1)[0] ?? '';
      if (!command || !isRelative(program, dialect)) continue;
      if (takesFolder && entryOf(node, 'cwd')) continue;
      report({
        ...rangeOf(command),
        message: `${quote(program)} ${program.startsWith('$') ? 'always becomes' : 'is'} a relative path, so the server fails when ${reading.reader} is started in another folder`,
        help: dialect.relativePathHelp ?? `${takesFolder ? "Set 'cwd', or use" : 'Use'} a command on the PATH.`,
      });
    }
  },
});

function isRelative(program: string, { projectFolder }: McpDialect): boolean {
  const [, variable, fallback = '', rest = ''] = /^\$\{(\w+):-([^{}]*)\}(.*)/.exec(program) ?? [];
  const path = variable !== undefined && variable === projectFolder?.variable ? fallback + rest : program;
  return /[\\/]/.test(path) && !/^(?:[\\/~$%{]|\w+:)/.test(path);
}
