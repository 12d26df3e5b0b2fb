import { fact, type Consequence } from '@agentlint/harness';
import { transports, USUAL_MCP, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { BOOLEAN, each, NUMBER, STRING, STRINGS } from '@agentlint/harness/shape';
import { rooCode } from './sources';

const REFUSED = fact<Consequence>({ cost: 'file-dropped' }, rooCode('services/mcp/McpHub.ts'));

export const ROO_MCP: McpDialect = {
  ...USUAL_MCP,
  types: transports('stdio', 'streamable-http sse'),
  fields: {
    ...USUAL_MCP.fields,
    both: {
      type: STRING,
      disabled: BOOLEAN,
      timeout: NUMBER,
      ...each('alwaysAllow disabledTools watchPaths', STRINGS),
    },
  },
  variables: ['${env:NAME}', 'editor'],
  timeouts: { timeout: 'seconds' },
  startsInOwnFolder: true,
  onWrongType: REFUSED,
  onForeignType: REFUSED,
  onNoTransport: REFUSED,
};
