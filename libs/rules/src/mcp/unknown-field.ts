import { certainName } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { counterpartOf, unknownField } from '@agentlint/harness/checks/fields';
import { FIELD_COUNTERPARTS, takesCommandList } from '@agentlint/harness/mcp/dialects';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { fieldsOf, holdsServers, readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { claudeDocs } from '../citations';
import { standInOf } from './stand-ins';

const env = { LOG_LEVEL: 'debug' };

export default defineRule({
  id: 'mcp/unknown-field',
  severity: 'warning',
  strict: 'error',
  kinds: kindsWith('mcp'),
  description: 'An MCP server has a field that the tool does not read.',
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ ...LOCAL, environment: env }), right: withServer({ ...LOCAL, env }) },
  check(context) {
    const { file, report } = context;
    const { dialect, servers } = serversOf(file);
    const fields = fieldsOf(dialect);
    for (const server of servers) {
      const map = server.node;
      if (map.type !== 'map' || holdsServers(server.entry)) continue;
      const standIn = standInOf(server, dialect)?.entry;
      for (const entry of map.entries) {
        const { key } = entry;
        if (Object.hasOwn(fields, key) || entry === standIn) continue;
        const known = Object.keys(fields);
        const meant = certainName(key, known);
        if (dialect.partial && !meant && !counterpartOf(key, known, FIELD_COUNTERPARTS)) continue;
        const problem = unknownField(
          context,
          { type: 'unknown-key', path: '', entry, map, known },
          {
            effect: `${readerOf(file)} ignores it`,
            noun: 'field of an MCP server',
            list: 'mcpFields',
            manual: meant === 'trust',
          },
          FIELD_COUNTERPARTS,
        );
        const inCommand = takesCommandList(dialect) && key === 'args';
        if (problem) report(inCommand ? { ...problem, help: "Append the arguments to the 'command' list." } : problem);
      }
    }
  },
});
