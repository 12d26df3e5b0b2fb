import { defineRule } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { COPIED_SERVER_KINDS, serverDivergences } from './diverged/servers';
import { serverCopies } from './examples';

export default defineRule({
  id: 'context/diverged-mcp-server',
  severity: 'info',
  kinds: COPIED_SERVER_KINDS,
  description: "Copies of one MCP server in several tools' files differ in their command, address or environment.",
  source: claudeDocs('mcp'),
  references: { divergences: serverDivergences },
  examples: { wrong: serverCopies('tracker-mcp@1'), right: serverCopies('tracker-mcp@2') },
  check({ references, report }) {
    // The values stay out of the message: the other file's may be a secret, which the engine would not know to mask.
    for (const { server, part, other, otherLine, ...range } of references.divergences) {
      report({
        ...rangeOf(range),
        message: `server ${quote(server)} differs in its ${part} from its copy on line ${otherLine} of ${quote(other)}, so the tools get different servers`,
        help: 'Bring the copies in line, or give them different names.',
      });
    }
  },
});
