import { transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { BOOLEAN, each, mapOf, NUMBER, OBJECT, STRING, STRINGS } from '@agentlint/harness/shape';
import { valueAt } from '@agentlint/syntax';

// Source: docs/tools/mcp-server.md of @google/gemini-cli 0.72.0.

export const GEMINI_MCP: McpDialect = {
  wrapper: 'mcpServers',
  types: transports('stdio', 'http sse'),
  fields: {
    local: { command: STRING, args: STRINGS, cwd: STRING },
    remote: {
      ...each('url httpUrl authProviderType targetAudience targetServiceAccount', STRING),
      headers: mapOf(STRING),
      oauth: OBJECT,
    },
    both: {
      type: STRING,
      env: mapOf(STRING),
      timeout: NUMBER,
      trust: BOOLEAN,
      ...each('includeTools excludeTools', STRINGS),
    },
  },
  partial: true,
  variables: ['${NAME}', '$NAME'],
  timeouts: { timeout: 'milliseconds' },
  urlKeys: ['httpUrl', 'url'],
  startsInOwnFolder: true,
};

export const AGENT_MCP: McpDialect = {
  ...GEMINI_MCP,
  wrapper: 'mcp_servers',
  tablesIn(header) {
    const table = valueAt(header, 'mcp_servers');
    return table ? [table] : [];
  },
};
