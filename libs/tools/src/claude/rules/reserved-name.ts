import { defineRule } from '@agentlint/harness';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { readingInUse } from '@agentlint/harness/mcp/reading';
import { mayHaveServers } from '@agentlint/harness/mcp/view';
import { claudeDocs } from '../sources';

export default defineRule({
  id: 'mcp/reserved-name',
  severity: 'warning',
  // A plugin's servers get the plugin's name as a prefix.
  kinds: ['claude-mcp', 'claude-agent'],
  description: 'An MCP server has a name that Claude Code keeps for a server of its own.',
  source: claudeDocs('mcp'),
  examples: { wrong: { files: { '.mcp.json': { mcpServers: { workspace: LOCAL } } } }, right: withServer(LOCAL) },
  when: mayHaveServers,
  references: { reading: readingInUse },
  check({ references: { reading }, report }) {
    for (const { name, entry } of reading.servers) {
      if (!reading.dialect.reservedNames?.includes(name)) continue;
      const message = `Claude Code reserves the name '${name}', so it does not load this server`;
      report({ ...entry.keyRange, message, help: 'Rename the server.' });
    }
  },
});
