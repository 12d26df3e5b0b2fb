import { lackingKeys } from '@agentlint/harness/mcp/view';
import { defineRule, kindsWith } from '@agentlint/harness';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { outcomeIn, readingInUse } from '@agentlint/harness/mcp/reading';
import { entriesOf, itemsOf, quote, type Node } from '@agentlint/syntax';
import { cursorDocs } from '../citations';

export default defineRule({
  id: 'mcp/ignored-field',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: "A known field is out of place, such as a local server's field on a remote one. Some tools refuse it.",
  source: cursorDocs('mcp'),
  examples: {
    wrong: withServer({ ...REMOTE, envFile: '.env' }, '.cursor/mcp.json'),
    right: withServer(REMOTE, '.cursor/mcp.json'),
  },
  references: { reading: readingInUse },
  check({ file, references: { reading }, report }) {
    const { dialect, servers } = reading;
    for (const server of servers) {
      const { node, transport } = server;
      if (!transport || lackingKeys(server, dialect).length > 0) continue;
      const other = transport === 'local' ? 'remote' : 'local';
      const refusal = outcomeIn(reading, dialect.onMisplacedField, node);
      for (const { key, keyRange, value } of entriesOf(node)) {
        if (Object.hasOwn(dialect.unsupportedFields ?? {}, key)) {
          const outcome = outcomeIn(reading, dialect.onUnsupportedField, node);
          report({
            ...keyRange,
            message: `${quote(key)} is not supported here, so ${outcome?.effect ?? `${reading.reader} ignores it`}`,
            help: dialect.unsupportedFields?.[key],
            severity: outcome?.severity,
          });
        } else if (Object.hasOwn(dialect.fields[other], key) && (refusal || !isEmpty(value))) {
          const effect = refusal?.effect ?? `${reading.reader} does not use it on this ${transport} one`;
          report({
            ...keyRange,
            message: `${quote(key)} is for ${other} servers, so ${effect}`,
            help: key.startsWith('env') && other === 'local' ? 'Send credentials in a header.' : 'Remove it.',
            severity: refusal?.severity,
          });
        }
      }
    }
    for (const problem of dialect.ignoredOutsideServers?.(file) ?? []) report(problem);
  },
});

function isEmpty(node: Node): boolean {
  return (node.type === 'map' || node.type === 'list') && entriesOf(node).length + itemsOf(node).length === 0;
}
