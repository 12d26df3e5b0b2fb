import { defineRule, kindsWith } from '@agentlint/harness';
import { readingInUse } from '@agentlint/harness/mcp/reading';
import { entriesOf, quote, type Entry } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

function twoServers(second: string): string {
  return `{\n  "mcpServers": {\n    "catalog": { "command": "catalog-mcp" },\n    "${second}": { "command": "tickets-mcp" }\n  }\n}\n`;
}

export default defineRule({
  id: 'mcp/duplicate-server',
  severity: 'error',
  kinds: kindsWith('mcp'),
  description: 'Two MCP servers in one file share a name, so only the last is loaded.',
  source: claudeDocs('mcp'),
  examples: {
    wrong: { files: { '.mcp.json': twoServers('catalog') } },
    right: { files: { '.mcp.json': twoServers('tickets') } },
  },
  references: { reading: readingInUse },
  check({ file, references: { reading }, report }) {
    for (const table of reading.tables) {
      const seen = new Map<string, Entry>();
      for (const entry of entriesOf(table)) {
        const earlier = seen.get(entry.key);
        seen.set(entry.key, entry);
        if (!earlier) continue;
        report({
          ...entry.keyRange,
          message: `a server named ${quote(entry.key)} is already defined, so ${reading.reader} drops the earlier one`,
          help: `Rename this one, or remove the one on line ${file.lines.positionOf(earlier.keyRange.start).line}.`,
        });
      }
    }
  },
});
