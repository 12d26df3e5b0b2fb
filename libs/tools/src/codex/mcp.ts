import { childOf, foldersUp } from '@agentlint/engine';
import { fact, type Consequence } from '@agentlint/harness';
import { settingsAt } from '@agentlint/harness/context/reading';
import { hasOnly, type McpDialect } from '@agentlint/harness/mcp/dialects';
import {
  ANY,
  BOOLEAN,
  each,
  mapOf,
  NUMBER,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRINGS,
  wholeFrom,
} from '@agentlint/harness/shape';
import { entriesOf, valueAt } from '@agentlint/syntax';
import { codexDocs } from './sources';

// Sources: the Codex config reference, and the messages of @openai/codex 0.177.3.

const STOPS = fact<Consequence>({ cost: 'tool-stops' }, codexDocs('config-reference'));
const APPROVAL = oneOf('auto prompt writes approve');

const inheritedServers: McpDialect['inheritedServers'] = ({ file, workspace }) =>
  foldersUp(file.root)
    .slice(1)
    .map((folder) => settingsAt(childOf(folder, '.codex/config.toml'), 'codex-config', workspace))
    .flatMap((config) => entriesOf(valueAt(config, 'mcp_servers')).map(({ key }) => key));

export const CODEX_MCP: McpDialect = {
  wrapper: 'mcp_servers',
  types: new Map(),
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING), env_vars: { list: ANY }, cwd: STRING },
    remote: {
      ...each('url bearer_token_env_var oauth_resource auth http_headers_helper', STRING),
      ...each('http_headers env_http_headers', mapOf(STRING)),
      http_headers_helper_env_vars: { list: ANY },
      oauth: OBJECT,
    },
    both: {
      ...each('enabled required supports_parallel_tool_calls', BOOLEAN),
      ...each('enabled_tools disabled_tools scopes', STRINGS),
      ...each('startup_timeout_sec tool_timeout_sec', NUMBER),
      ...each('name environment_id', STRING),
      startup_readiness: oneOf('connection catalog'),
      omit_tools_from: { list: oneOf('code_mode deferred direct') },
      startup_timeout_ms: wholeFrom(0),
      tool_input_schema_max_bytes: wholeFrom(1),
      default_tools_approval_mode: APPROVAL,
      tools: mapOf(object({ approval_mode: APPROVAL }, { others: ANY })),
      // It is ignored, and nothing is lost: the other fields give the transport.
      type: ANY,
    },
  },
  confusedFields: {
    tools: "To choose tools, list them in 'enabled_tools'. 'tools' holds a table of settings for each.",
  },
  names: { pattern: /^[\w:@/.-]+$/, allowed: 'letters, digits and _ - . : @ /' },
  variables: [],
  timeouts: { startup_timeout_sec: 'seconds', tool_timeout_sec: 'seconds', startup_timeout_ms: 'milliseconds' },
  unsupportedFields: { bearer_token: "Name the variable that holds the token in 'bearer_token_env_var'." },
  variableHelp: "Pass variables by name, in 'env_vars', 'env_http_headers' or 'bearer_token_env_var'.",
  onWrongType: STOPS,
  onNoTransport: STOPS,
  onMisplacedField: STOPS,
  onUnsupportedField: STOPS,
  // The table is merged with the user's own.
  adjustsAnother: (server) =>
    hasOnly(
      server,
      Object.keys(CODEX_MCP.fields.both).filter((key) => key !== 'type'),
    ),
  inheritedServers,
};
