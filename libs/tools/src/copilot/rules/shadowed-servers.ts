import { childOf, type Reference } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { LOCAL } from '@agentlint/harness/mcp/examples';
import { serversOf } from '@agentlint/harness/mcp/view';
import { packaged } from '@agentlint/harness/sources';
import { quote } from '@agentlint/syntax';

/** The servers of the `.mcp.json` beside `.github`. Undefined where there is no such file. */
const preferred: Reference<string[] | undefined> = ({ file, workspace }) => {
  const path = childOf(file.root, '.mcp.json');
  const other = workspace.isFile(path) ? workspace.open(path, 'copilot-mcp', file.root) : undefined;
  return other?.data && serversOf(other).servers.map(({ name }) => name);
};

export default defineRule({
  id: 'mcp/shadowed-file',
  severity: 'warning',
  kinds: ['copilot-mcp'],
  description: 'A server is only in .github/mcp.json, which Copilot does not read where there is a .mcp.json.',
  source: packaged('@github/copilot 1.0.102')('copilot mcp --help'),
  examples: {
    wrong: {
      files: {
        '.mcp.json': { mcpServers: { catalog: LOCAL } },
        '.github/mcp.json': { mcpServers: { tickets: { command: 'tickets-mcp' } } },
      },
    },
    right: { files: { '.mcp.json': { mcpServers: { catalog: LOCAL, tickets: { command: 'tickets-mcp' } } } } },
  },
  references: { preferred },
  check({ file, references, report }) {
    for (const { name, entry } of serversOf(file).servers) {
      if (references.preferred?.includes(name) ?? true) continue;
      report({
        ...entry.keyRange,
        message: `Copilot reads .mcp.json instead of this file, so it does not start ${quote(name)}`,
        help: 'Move the server to .mcp.json.',
      });
    }
  },
});
