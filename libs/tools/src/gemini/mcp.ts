import { fact, type Consequence } from '@agentlint/harness';
import { transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { BOOLEAN, each, mapOf, NUMBER, OBJECT, STRING, STRINGS } from '@agentlint/harness/shape';
import { valueAt } from '@agentlint/syntax';
import { geminiPackage } from './sources';

// Sources: the schemas of settings and of agents in @google/gemini-cli 0.72.0.

const SOURCE = geminiPackage('docs/tools/mcp-server.md');
const COMPLAINS = fact<Consequence>({ cost: 'value-ignored', does: 'warns when it starts' }, SOURCE);
const REFUSES_AGENT = fact<Consequence>(
  { cost: 'file-dropped', does: 'does not load the agent' },
  geminiPackage('agent loader'),
);

const LOCAL = { command: STRING, args: STRINGS, cwd: STRING };
const EITHER = { ...each('type description tcp', STRING), env: mapOf(STRING), timeout: NUMBER, trust: BOOLEAN };

export const GEMINI_MCP: McpDialect = {
  wrapper: 'mcpServers',
  types: transports('stdio', 'http sse'),
  fields: {
    local: LOCAL,
    remote: {
      ...each('url httpUrl authProviderType targetAudience targetServiceAccount', STRING),
      headers: mapOf(STRING),
      oauth: OBJECT,
    },
    both: { ...EITHER, ...each('includeTools excludeTools', STRINGS), extension: OBJECT },
  },
  variables: ['${NAME}', '$NAME'],
  timeouts: { timeout: 'milliseconds' },
  urlKeys: ['httpUrl', 'url'],
  prefersUrl: true,
  startsInOwnFolder: true,
  onWrongType: fact({ cost: 'entry-dropped', unconfirmed: true, does: 'warns, and may not start the server' }, SOURCE),
  onForeignType: COMPLAINS,
  onUnknownField: fact({ cost: 'value-ignored', does: 'ignores it, and warns when it starts' }, SOURCE),
};

/** An agent spells the fields in its own way. */
export const AGENT_MCP: McpDialect = {
  ...GEMINI_MCP,
  wrapper: 'mcp_servers',
  types: new Map([
    ['http', 'remote'],
    ['sse', 'remote'],
  ]),
  unsupportedTypes: { stdio: "Remove 'type'. In an agent, the command alone makes a server local." },
  fields: {
    local: LOCAL,
    remote: { ...each('url http_url', STRING), headers: mapOf(STRING), auth: OBJECT },
    both: { ...EITHER, ...each('include_tools exclude_tools', STRINGS) },
  },
  urlKeys: ['http_url', 'url'],
  onWrongType: REFUSES_AGENT,
  onForeignType: REFUSES_AGENT,
  onUnknownField: undefined,
  tablesIn(header) {
    const table = valueAt(header, 'mcp_servers');
    return table ? [table] : [];
  },
};
