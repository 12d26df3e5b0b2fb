import { certainName } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { asksNothing, counterpartOf, unknownField } from '@agentlint/harness/checks/fields';
import { FIELD_COUNTERPARTS, takesCommandList } from '@agentlint/harness/mcp/dialects';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { outcomeIn, readingInUse } from '@agentlint/harness/mcp/reading';
import { fieldsOf, holdsServers } from '@agentlint/harness/mcp/view';
import { quote, type Entry } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { standInOf } from './stand-ins';

const env = { LOG_LEVEL: 'debug' };
/** JSON has no comments, so people write them as keys. */
const COMMENT = /^(?:[_$#]|\/\/|(?:comment|note)s?$)/;

export default defineRule({
  id: 'mcp/unknown-field',
  severity: 'warning',
  strict: 'error',
  kinds: kindsWith('mcp'),
  description: 'An MCP server has a field that the tool does not read.',
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ ...LOCAL, environment: env }), right: withServer({ ...LOCAL, env }) },
  references: { reading: readingInUse },
  check(context) {
    const { report } = context;
    const { reading } = context.references;
    const { dialect, servers } = reading;
    const fields = fieldsOf(dialect);
    for (const server of servers) {
      const map = server.node;
      if (map.type !== 'map' || holdsServers(server.entry)) continue;
      const standIn = standInOf(server, dialect)?.entry;
      for (const entry of map.entries) {
        const { key } = entry;
        if (Object.hasOwn(fields, key) || entry === standIn || COMMENT.test(key)) continue;
        if (Object.hasOwn(dialect.unsupportedFields ?? {}, key)) continue;
        const known = Object.keys(fields);
        const switchOff = switchOffInstead(entry, known);
        if (switchOff && !context.config.knows('mcpFields', key)) {
          const message = `${reading.reader} ignores ${quote(key)}, and starts the server`;
          report({ ...entry.keyRange, message, help: `Set ${switchOff} instead.` });
          continue;
        }
        const meant = certainName(key, known);
        if (dialect.partial && !meant && !counterpartOf(key, known, FIELD_COUNTERPARTS)) continue;
        const problem = unknownField(
          context,
          { type: 'unknown-key', path: '', entry, map, known },
          {
            effect: outcomeIn(reading, dialect.onUnknownField)?.effect ?? `${reading.reader} ignores it`,
            noun: 'field of an MCP server',
            list: 'mcpFields',
            manual: meant === 'trust',
          },
          FIELD_COUNTERPARTS,
        );
        const inCommand = takesCommandList(dialect) && key === 'args';
        if (!problem) continue;
        const help = inCommand ? "Append the arguments to the 'command' list." : problem.help;
        const isHarmless = !dialect.onUnknownField && !meant && (asksNothing(entry) || key === 'description');
        report({ ...problem, help, severity: isHarmless ? 'info' : problem.severity });
      }
    }
  },
});

/** This tool's way to switch a server off, where the entry is another tool's. */
function switchOffInstead({ key, value }: Entry, known: readonly string[]): string | undefined {
  if (value.type !== 'boolean') return undefined;
  if (key === 'disabled' && value.value && known.includes('enabled')) return "'enabled' to false";
  return key === 'enabled' && !value.value && known.includes('disabled') ? "'disabled' to true" : undefined;
}
