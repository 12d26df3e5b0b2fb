import { defineRule, kindsWith } from '@agentlint/harness';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { entriesOf, entryOf, itemsOf, quote, type Node } from '@agentlint/syntax';
import { cursorDocs } from '../citations';
import { lackingKeys } from './stand-ins';

export default defineRule({
  id: 'mcp/ignored-field',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: "A known field has no effect where it stands, such as a local server's field on a remote one.",
  source: cursorDocs('mcp'),
  examples: {
    wrong: withServer({ ...REMOTE, envFile: '.env' }, '.cursor/mcp.json'),
    right: withServer(REMOTE, '.cursor/mcp.json'),
  },
  check({ file, report }) {
    const { dialect, servers } = serversOf(file);
    for (const server of servers) {
      const { node, transport } = server;
      if (!transport || lackingKeys(server, dialect).length > 0) continue;
      const other = transport === 'local' ? 'remote' : 'local';
      for (const { key, keyRange, value } of entriesOf(node)) {
        if (!Object.hasOwn(dialect.fields[other], key) || isEmpty(value)) continue;
        report({
          ...keyRange,
          message: `${quote(key)} is for ${other} servers, so ${readerOf(file)} does not use it on this ${transport} one`,
          help: key.startsWith('env') && other === 'local' ? 'Send credentials in a header.' : 'Remove it.',
        });
      }
      for (const [key, help] of Object.entries(dialect.unsupportedFields ?? {})) {
        const entry = entryOf(node, key);
        if (entry) report({ ...entry.keyRange, message: `${readerOf(file)} does not support ${quote(key)}`, help });
      }
    }
    for (const problem of dialect.ignoredOutsideServers?.(file) ?? []) report(problem);
  },
});

function isEmpty(node: Node): boolean {
  return (node.type === 'map' || node.type === 'list') && entriesOf(node).length + itemsOf(node).length === 0;
}
