import { defineRule } from '@agentlint/harness';
import { fieldsOf, MCP_KINDS, serversOf } from '@agentlint/harness/mcp/view';
import { isFilledInLater } from '@agentlint/harness/settings/parsed';
import { ANY, findMismatches, mapOf, object } from '@agentlint/harness/shape';
import { claudeDocs } from '@agentlint/harness/sources';
import { valueAt } from '@agentlint/syntax';
import { openingOf, problemOf } from '@agentlint/harness/checks/mismatches';
import { LOCAL, withServer } from './examples';
import { readerOf } from './reader';

export default defineRule({
  id: 'mcp/wrong-type',
  severity: 'error',
  kinds: MCP_KINDS,
  description: 'An MCP server, or one of its fields, is the wrong kind of value.',
  source: claudeDocs('mcp'),
  examples: { wrong: withServer({ ...LOCAL, args: '--stdio' }), right: withServer({ ...LOCAL, args: ['--stdio'] }) },
  check(context) {
    const { file, report } = context;
    const { dialect, tables } = serversOf(file);
    const declared = file.kind === 'claude-agent' ? valueAt(file.data, 'mcpServers') : undefined;
    if (declared?.type === 'map') {
      const message =
        "'mcpServers' is an object but must be a list in an agent, so Claude Code does not start these servers";
      report({ ...openingOf(declared), message, help: "Put '- ' before each server's name.", severity: 'warning' });
    }
    for (const table of tables) {
      const shape = mapOf(object(fieldsOf(dialect), { others: ANY }));
      for (const mismatch of findMismatches(table, shape, dialect.wrapper)) {
        if (mismatch.type === 'wrong-type' && isFilledInLater(file, mismatch.node)) continue;
        const refused = dialect.refusesWrongTypes === true && !isUnconfirmed(file.platform, mismatch.path);
        const problem = problemOf(context, mismatch, refused ? { effect: `${readerOf(file)} rejects it` } : {});
        if (problem) report({ ...problem, severity: refused ? 'error' : 'warning' });
      }
    }
  },
});

/** Claude Code is known to pass over a timeout that it cannot use. */
function isUnconfirmed(platform: string | undefined, path: string): boolean {
  return platform === 'claude' && path.endsWith('.timeout');
}
