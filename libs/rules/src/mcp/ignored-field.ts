import { defineRule } from '@agentlint/harness';
import { MCP_KINDS, serversOf } from '@agentlint/harness/mcp/view';
import { cursorDocs } from '@agentlint/harness/sources';
import { entriesOf, entryOf, itemsOf, quote, valueAt, type Node } from '@agentlint/syntax';
import { REMOTE, withServer } from './examples';
import { readerOf } from './reader';
import { lackingKeys } from './stand-ins';

const FILE = '.cursor/mcp.json';
const SANDBOX_GRANTS = [
  ['filesystem', 'allowWrite'],
  ['network', 'allowedDomains'],
] as const;

export default defineRule({
  id: 'mcp/ignored-field',
  severity: 'warning',
  kinds: MCP_KINDS,
  description: "A known field has no effect where it stands, such as a local server's field on a remote one.",
  source: cursorDocs('mcp'),
  examples: { wrong: withServer({ ...REMOTE, envFile: '.env' }, FILE), right: withServer(REMOTE, FILE) },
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
      const token = file.platform === 'codex' && entryOf(node, 'bearer_token');
      if (token) {
        const help = "Name the variable that holds the token in 'bearer_token_env_var'.";
        report({ ...token.keyRange, message: "Codex does not support 'bearer_token'", help });
      }
    }
    const sandbox = file.kind === 'vscode-mcp' ? valueAt(file.data, 'sandbox') : undefined;
    for (const [section, key] of sandbox ? SANDBOX_GRANTS : []) {
      const grant = entryOf(valueAt(sandbox, section), key) ?? entryOf(sandbox, key);
      const message = `VS Code takes only deny rules from the top-level 'sandbox', so it ignores '${key}'`;
      if (grant) report({ ...grant.keyRange, message, help: "Move it to the server's own 'sandbox'." });
    }
  },
});

function isEmpty(node: Node): boolean {
  return (node.type === 'map' || node.type === 'list') && entriesOf(node).length + itemsOf(node).length === 0;
}
