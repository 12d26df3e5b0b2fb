import { fact, type Consequence } from '@agentlint/harness';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import { ANY, BOOLEAN, each, mapOf, NUMBER, oneOf, STRING, STRINGS } from '@agentlint/harness/shape';
import { packaged } from '@agentlint/harness/sources';
import { valueAt } from '@agentlint/syntax';

const SOURCE = packaged('@github/copilot 1.0.102')('schemas/api.schema.json');
const DROPPED = fact<Consequence>({ cost: 'entry-dropped', does: 'does not start the server' }, SOURCE);
const REFUSES_AGENT = fact<Consequence>({ cost: 'file-dropped', does: 'does not load the agent' }, SOURCE);

/** `.github/mcp.json`, and `.mcp.json` as Copilot reads it. */
export const CLI_MCP: McpDialect = {
  wrapper: 'mcpServers',
  wrapperOptional: true,
  types: new Map([
    ['stdio', 'local'],
    ['local', 'local'],
    ['http', 'remote'],
    ['streamable-http', 'remote'],
    ['sse', 'remote'],
  ]),
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING), cwd: STRING },
    remote: {
      ...each('url oauthClientId', STRING),
      headers: mapOf(STRING),
      headersRefreshTtlMs: NUMBER,
      oauthScopes: STRINGS,
      oauthPublicClient: BOOLEAN,
      oauthGrantType: oneOf('authorization_code client_credentials'),
    },
    both: {
      ...each('type displayName', STRING),
      ...each('tools excludeTools', STRINGS),
      ...each('timeout slowConnectionThresholdMs', NUMBER),
      ...each('disabled disableToolCache disableSecretMasking', BOOLEAN),
      ...each('auth oidc filterMapping events notifications', ANY),
      deferTools: oneOf('auto never'),
    },
  },
  partial: true,
  variables: ['${NAME}', '$NAME'],
  timeouts: { timeout: 'milliseconds' },
  onWrongType: DROPPED,
  onForeignType: DROPPED,
};

export const AGENT_MCP: McpDialect = {
  ...CLI_MCP,
  reader: 'Copilot CLI',
  wrapper: 'mcp-servers',
  onWrongType: REFUSES_AGENT,
  onForeignType: REFUSES_AGENT,
  onNoTransport: REFUSES_AGENT,
  tablesIn(header) {
    const table = valueAt(header, 'mcp-servers');
    return table?.type === 'map' ? [table] : [];
  },
};
