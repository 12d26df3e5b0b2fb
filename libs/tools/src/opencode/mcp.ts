import { fact } from '@agentlint/harness';
import { transports, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { holdsServers } from '@agentlint/harness/mcp/view';
import { BOOLEAN, mapOf, OBJECT, STRING, STRINGS } from '@agentlint/harness/shape';
import { entriesOf, entryOf, valueAt } from '@agentlint/syntax';
import { opencodePackage } from './sources';

// Source: the types of @opencode-ai/sdk 1.19.6.

const LOADER = opencodePackage('config loader');

export const OPENCODE_MCP: McpDialect = {
  wrapper: 'mcp',
  types: transports('local', 'remote'),
  fields: {
    local: { command: STRINGS, environment: mapOf(STRING), cwd: STRING },
    remote: { url: STRING, headers: mapOf(STRING), oauth: { ...OBJECT, boolean: true } },
    both: { type: STRING, enabled: BOOLEAN, timeout: { ...OBJECT, number: true } },
  },
  variables: ['{env:NAME}'],
  timeouts: { timeout: 'milliseconds' },
  needsType: ['local', 'remote'],
  onWrongType: fact({ cost: 'entry-dropped', does: 'rejects it' }, LOADER),
  onForeignType: fact({ cost: 'entry-dropped' }, LOADER),
  adjustsAnother: (server) => entryOf(server, 'enabled') !== undefined,
  tablesIn(config) {
    const table = valueAt(config, 'mcp');
    // The V2 line keeps its servers one level down, in a form that is unconfirmed.
    return table && !entriesOf(table).some(holdsServers) ? [table] : [];
  },
};
