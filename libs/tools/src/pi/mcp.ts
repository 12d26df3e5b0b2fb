import { transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { ANY, BOOLEAN, mapOf, NUMBER, STRING, STRINGS } from '@agentlint/harness/shape';
import { entryOf } from '@agentlint/syntax';

// Source: docs/mcp.md of @earendil-works/pi-coding-agent 1.10.0.

export const PI_MCP: McpDialect = {
  wrapper: 'mcpServers',
  types: transports('stdio', 'http streamable-http'),
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING), cwd: STRING },
    remote: { url: STRING, headers: mapOf(STRING), oauth: ANY, auth: ANY },
    both: { type: STRING, timeout: NUMBER, enabled: BOOLEAN, description: STRING, exposure: ANY, toolExposure: ANY },
  },
  partial: true,
  // What Pi makes of a bare $NAME is unconfirmed.
  variables: ['${NAME}', '$NAME'],
  timeouts: { timeout: 'seconds' },
  unsupportedTypes: { sse: "Use the server's HTTP address with the type 'http'." },
  shellPrefix: '!',
  startsInOwnFolder: true,
  adjustsAnother: (server) => !entryOf(server, 'type'),
};
