import { fact } from '@agentlint/harness';
import { hasOnly, USUAL_MCP, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { BOOLEAN, each, mapOf, NUMBER, STRING, STRINGS } from '@agentlint/harness/shape';
import { page } from '@agentlint/harness/sources';
import { stringAt } from '@agentlint/syntax';

const SOURCE = page('Kiro docs, MCP configuration', 'https://kiro.dev/docs/mcp/configuration/');
const SWITCHES = { disabled: BOOLEAN, timeout: NUMBER, ...each('autoApprove disabledTools', STRINGS) };

export const KIRO_MCP: McpDialect = {
  ...USUAL_MCP,
  // Its docs give no list of types, and a server from a registry has nothing else.
  types: new Map(),
  fields: {
    local: { command: STRING, args: STRINGS },
    remote: USUAL_MCP.fields.remote,
    both: { ...SWITCHES, type: STRING, env: mapOf(STRING) },
  },
  partial: true,
  variables: ['${NAME}', '${env:NAME}'],
  maySplitCommand: true,
  startsInOwnFolder: true,
  onNoTransport: fact({ cost: 'entry-dropped', unconfirmed: true }, SOURCE),
  onNoWrapper: fact({ cost: 'file-dropped', unconfirmed: true }, SOURCE),
  adjustsAnother: (server) => stringAt(server, 'type')?.value === 'registry' || hasOnly(server, Object.keys(SWITCHES)),
};
