import { fact, type Consequence } from '@agentlint/harness';
import { transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { holdsServers } from '@agentlint/harness/mcp/view';
import { BOOLEAN, each, either, mapOf, OBJECT, STRING, STRINGS, wholeFrom } from '@agentlint/harness/shape';
import { entriesOf, entryOf, valueAt } from '@agentlint/syntax';
import { opencodePackage } from './sources';

// Source: the types of @opencode-ai/sdk 1.19.6.

const LOADER = opencodePackage('config loader');

const STOPS = fact<Consequence>({ cost: 'tool-stops', does: 'stops with a config error' }, LOADER);
const DROPPED = fact<Consequence>({ cost: 'entry-dropped', does: 'does not start the server' }, LOADER);

export const OPENCODE_MCP: McpDialect = {
  wrapper: 'mcp',
  types: transports('local', 'remote'),
  fields: {
    local: { command: STRINGS, environment: mapOf(STRING), cwd: STRING },
    remote: { url: STRING, headers: mapOf(STRING), oauth: { ...OBJECT, boolean: true } },
    both: { type: STRING, ...each('enabled disabled codemode', BOOLEAN), timeout: either(OBJECT, wholeFrom(1)) },
  },
  variables: ['{env:NAME}'],
  timeouts: { timeout: 'milliseconds' },
  needsType: ['local', 'remote'],
  onWrongType: STOPS,
  onForeignType: STOPS,
  onNoTransport: STOPS,
  // Such an entry passes as a mere switch.
  onFaultIn: (server) => (valueAt(server, 'enabled')?.type === 'boolean' ? DROPPED : undefined),
  adjustsAnother: (server) => entryOf(server, 'enabled') !== undefined,
  tablesIn(config) {
    const table = valueAt(config, 'mcp');
    // The V2 line keeps its servers one level down, in a form that is unconfirmed.
    return table && !entriesOf(table).some(holdsServers) ? [table] : [];
  },
};
