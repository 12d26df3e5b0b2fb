import { USUAL_MCP, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { mapOf, OBJECT, STRING, STRINGS } from '@agentlint/harness/shape';

// Sources: Cursor's mcp page and @cursor/sdk 1.5.3.

export const CURSOR_MCP: McpDialect = {
  ...USUAL_MCP,
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING), envFile: STRING, cwd: STRING },
    remote: { url: STRING, headers: mapOf(STRING), auth: OBJECT },
    both: { type: STRING },
  },
  variables: ['${env:NAME}', '${NAME}', 'editor'],
  maySplitCommand: true,
  relativePathHelp: "Start the path from '${workspaceFolder}'.",
};
