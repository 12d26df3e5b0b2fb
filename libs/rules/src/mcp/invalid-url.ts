import { defineRule, kindsWith } from '@agentlint/harness';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { readingInUse } from '@agentlint/harness/mcp/reading';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/invalid-url',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: "A remote MCP server's address is not a full URL.",
  source: claudeDocs('mcp'),
  examples: { wrong: withServer({ ...REMOTE, url: 'mcp.example.com/mcp' }), right: withServer(REMOTE) },
  references: { reading: readingInUse },
  check({ references: { reading }, report }) {
    for (const { name, url, transport } of reading.servers) {
      const address = transport === 'remote' ? url?.value.trim() : undefined;
      if (!url || !address || /[${]/.test(address) || (address.includes('://') && URL.canParse(address))) continue;
      report({
        ...rangeOf(url),
        message: `the address of ${quote(name)} is not a full URL, so ${reading.reader} cannot connect to it`,
        help: "Write it with its scheme and host, as in 'https://mcp.example.com/mcp'.",
      });
    }
  },
});
