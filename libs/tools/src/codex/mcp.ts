import { fact } from '@agentlint/harness';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import { ANY, BOOLEAN, each, mapOf, NUMBER, STRING, STRINGS } from '@agentlint/harness/shape';
import { codexDocs } from './sources';

// Source: the Codex config reference.

export const CODEX_MCP: McpDialect = {
  wrapper: 'mcp_servers',
  types: new Map(),
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING), env_vars: { list: ANY }, cwd: STRING },
    remote: {
      ...each('url bearer_token_env_var oauth_resource', STRING),
      ...each('http_headers env_http_headers', mapOf(STRING)),
      scopes: STRINGS,
    },
    both: {
      ...each('enabled required', BOOLEAN),
      ...each('enabled_tools disabled_tools', STRINGS),
      ...each('startup_timeout_sec startup_timeout_ms tool_timeout_sec', NUMBER),
      ...each('tools oauth', ANY),
    },
  },
  partial: true,
  variables: [],
  timeouts: { startup_timeout_sec: 'seconds', tool_timeout_sec: 'seconds', startup_timeout_ms: 'milliseconds' },
  unsupportedFields: { bearer_token: "Name the variable that holds the token in 'bearer_token_env_var'." },
  variableHelp: "Pass variables by name, in 'env_vars', 'env_http_headers' or 'bearer_token_env_var'.",
  onWrongType: fact({ cost: 'entry-dropped', does: 'rejects it' }, codexDocs('config-reference')),
  // The table is merged with the user's own.
  onNoTransport: fact({ cost: 'entry-dropped', unconfirmed: true }, codexDocs('config-reference')),
  adjustsAnother: ({ entries }) =>
    entries.length > 0 && entries.every(({ key }) => Object.hasOwn(CODEX_MCP.fields.both, key)),
};
