import { defineRule, kindsWith } from '@agentlint/harness';
import { mayHaveServers, readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { listed, quote } from '@agentlint/syntax';
import { becauseOf } from '../entries';
import { serverEntries, unapprovedPartOf } from '../servers';
import { TEAM_POLICY, withServer } from './examples';

const APPROVED = { servers: ['https://mcp.example.com/*'] };

export default defineRule({
  id: 'policy/unapproved-server',
  severity: 'error',
  kinds: kindsWith('mcp'),
  description: "An MCP server is not among the policy's 'servers'.",
  source: TEAM_POLICY,
  needsGraph: true,
  when: mayHaveServers,
  references: { entries: serverEntries },
  examples: {
    wrong: withServer(APPROVED, { type: 'http', url: 'https://mcp.example.org/docs' }),
    right: withServer(APPROVED, { type: 'http', url: 'https://mcp.example.com/docs' }),
  },
  check({ file, references: { entries }, report }) {
    for (const server of entries.length > 0 ? serversOf(file).servers : []) {
      for (const covering of entries) {
        const part = unapprovedPartOf(server, file, covering);
        if (part === undefined) continue;
        const { entry, project } = covering;
        const approved = (entry.servers ?? []).map(quote);
        report({
          ...server.entry.keyRange,
          message: `${readerOf(file)} gets the server ${quote(server.name)} from ${quote(part)}, which is not approved for ${project}${becauseOf(entry)}`,
          help: `Remove it, or have it added to the policy, which approves ${listed(approved) || 'no server'}.`,
        });
        break;
      }
    }
  },
});
