import type { SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { mcpKindsOf, serversOf } from '@agentlint/harness/mcp/view';
import { claudeDocs } from '@agentlint/harness/sources';
import { entryOf, quote, rangeOf } from '@agentlint/syntax';
import { withServer } from './examples';
import { readerOf } from './reader';

export default defineRule({
  id: 'mcp/relative-command',
  severity: 'warning',
  strict: 'error',
  // VS Code, Gemini CLI and Pi start a server in the folder whose config declares it.
  kinds: mcpKindsOf('claude', 'cursor', 'codex', 'opencode'),
  description: "An MCP server's command is a relative path, which depends on where the tool was started.",
  source: claudeDocs('debug-your-config'),
  examples: {
    wrong: withServer({ command: './tools/catalog-mcp.sh' }),
    right: withServer({ command: '${CLAUDE_PROJECT_DIR:-.}/tools/catalog-mcp.sh' }),
  },
  check({ file, report }) {
    for (const { node, transport, argv } of serversOf(file).servers) {
      const command = transport === 'local' && entryOf(node, 'command') ? argv[0] : undefined;
      const program = command?.value.trim().split(' ', 1)[0] ?? '';
      if (!command || !/[\\/]/.test(program) || /^(?:[\\/~$%{]|\w+:)/.test(program)) continue;
      if (file.platform !== 'claude' && entryOf(node, 'cwd')) continue;
      report({
        ...rangeOf(command),
        message: `${quote(program)} is a relative path, so the server fails when ${readerOf(file)} is started in another folder`,
        help: remedyFor(file),
      });
    }
  },
});

function remedyFor({ kind, platform }: SourceFile): string {
  if (kind.startsWith('plugin-')) return "Start the path from '${CLAUDE_PLUGIN_ROOT}'.";
  if (platform === 'claude') return "Start the path from '${CLAUDE_PROJECT_DIR:-.}', or use a command on the PATH.";
  return platform === 'cursor'
    ? "Start the path from '${workspaceFolder}'."
    : "Set 'cwd', or use a command on the PATH.";
}
