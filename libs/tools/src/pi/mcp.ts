import { fact, type Consequence } from '@agentlint/harness';
import { hasOnly, transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { BOOLEAN, mapOf, NUMBER, OBJECT, oneOf, STRING, STRINGS } from '@agentlint/harness/shape';
import { piPackage } from './sources';

// Sources: schemas/mcp.schema.json and the config loader of @earendil-works/pi-coding-agent 1.10.0.

const DROPPED = fact<Consequence>(
  { cost: 'entry-dropped', does: 'does not start the server' },
  piPackage('docs/mcp.md'),
);
const EXPOSURE = oneOf('codemode deferred direct hidden codemode-deferred');

export const PI_MCP: McpDialect = {
  wrapper: 'mcpServers',
  types: transports('stdio', 'http streamable-http'),
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING), cwd: STRING },
    remote: { url: STRING, headers: mapOf(STRING), oauth: OBJECT },
    both: {
      type: STRING,
      timeout: NUMBER,
      enabled: BOOLEAN,
      description: STRING,
      protocol: oneOf('auto 2026-07-28'),
      exposure: EXPOSURE,
      toolExposure: mapOf(EXPOSURE),
    },
  },
  // Extensions read the file too, and add fields.
  partial: true,
  names: { pattern: /^[\w-]+$/, allowed: 'letters, digits, _ and -' },
  prefersUrl: true,
  variables: ['${NAME}', '$NAME'],
  expandsOnlyValues: true,
  variableHelp: "Pass it in 'env' or 'headers', the only places where Pi expands variables.",
  timeouts: { timeout: 'seconds' },
  unsupportedTypes: { sse: "Use the server's HTTP address with the type 'http'." },
  unsupportedFields: { auth: "Move the server to ~/.pi/agent/mcp.json. A project's file may not use 'auth'." },
  shellPrefix: '!',
  startsInOwnFolder: true,
  onWrongType: DROPPED,
  onForeignType: DROPPED,
  onUnsupportedField: DROPPED,
  adjustsAnother: (server) => hasOnly(server, ['enabled', 'exposure', 'toolExposure']),
};
