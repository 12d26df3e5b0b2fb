import { consequenceIn, defineRule, describe, kindOf, kindsWith, versionOf } from '@agentlint/harness';
import { openingOf, problemOf } from '@agentlint/harness/checks/mismatches';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { fieldsOf, readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { isFilledInLater } from '@agentlint/harness/settings/parsed';
import { ANY, findMismatches, mapOf, object } from '@agentlint/harness/shape';
import { valueAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/wrong-type',
  severity: 'error',
  kinds: kindsWith('mcp'),
  description: 'An MCP server, or one of its fields, is the wrong kind of value.',
  source: claudeDocs('mcp'),
  examples: { wrong: withServer({ ...LOCAL, args: '--stdio' }), right: withServer({ ...LOCAL, args: ['--stdio'] }) },
  check(context) {
    const { file, report } = context;
    const { dialect, tables } = serversOf(file);
    const declared = dialect.inList ? valueAt(file.data, dialect.wrapper) : undefined;
    if (declared?.type === 'map') {
      const place = kindOf(file).role === 'agent' ? 'an agent' : 'this file';
      const message = `'${dialect.wrapper}' is an object but must be a list in ${place}, so ${readerOf(file)} does not start these servers`;
      report({ ...openingOf(declared), message, help: "Put '- ' before each server's name.", severity: 'warning' });
    }
    for (const table of tables) {
      const shape = mapOf(object(fieldsOf(dialect), { others: ANY }));
      for (const mismatch of findMismatches(table, shape, dialect.wrapper)) {
        if (mismatch.type === 'wrong-type' && isFilledInLater(file, mismatch.node)) continue;
        const known = dialect.forgiving?.some((key) => mismatch.path.endsWith(`.${key}`))
          ? undefined
          : dialect.onWrongType;
        const outcome = known && describe(consequenceIn(known, versionOf(file)), readerOf(file), 'server');
        const problem = problemOf(context, mismatch, { effect: outcome?.effect });
        if (problem) report({ ...problem, severity: outcome?.severity ?? 'warning' });
      }
    }
  },
});
