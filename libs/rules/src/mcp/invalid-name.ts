import { defineRule, kindsWhere } from '@agentlint/harness';
import { readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { quote } from '@agentlint/syntax';
import { codexDocs } from '../citations';

const named = (name: string): string => `[mcp_servers."${name}"]\ncommand = "catalog-mcp"\n`;

export default defineRule({
  id: 'mcp/invalid-name',
  severity: 'error',
  kinds: kindsWhere(({ mcp }) => mcp?.names !== undefined),
  description: "An MCP server's name has a character that the tool does not allow.",
  source: codexDocs('config-reference'),
  examples: {
    wrong: { files: { '.codex/config.toml': named('shop catalog') } },
    right: { files: { '.codex/config.toml': named('shop-catalog') } },
  },
  check({ file, report }) {
    const { dialect, servers } = serversOf(file);
    for (const { name, entry } of servers) {
      if (!dialect.names || dialect.names.pattern.test(name)) continue;
      report({
        ...entry.keyRange,
        message: `${quote(name)} is not a valid name for a server, so ${readerOf(file)} does not start it`,
        help: `Use only ${dialect.names.allowed}.`,
      });
    }
  },
});
