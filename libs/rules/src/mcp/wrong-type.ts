import { defineRule, kindOf, kindsWith } from '@agentlint/harness';
import { openingOf, problemOf } from '@agentlint/harness/checks/mismatches';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { outcomeIn, readingInUse } from '@agentlint/harness/mcp/reading';
import { fieldsOf } from '@agentlint/harness/mcp/view';
import { isConverted, isFilledInLater } from '@agentlint/harness/settings/parsed';
import { ANY, findMismatches, mapOf, object } from '@agentlint/harness/shape';
import { entriesOf, valueAt, type Node } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/wrong-type',
  severity: 'error',
  kinds: kindsWith('mcp'),
  description: 'An MCP server, or one of its fields, is the wrong kind of value.',
  source: claudeDocs('mcp'),
  examples: { wrong: withServer({ ...LOCAL, args: '--stdio' }), right: withServer({ ...LOCAL, args: ['--stdio'] }) },
  references: { reading: readingInUse },
  check(context) {
    const { file, report } = context;
    const { reading } = context.references;
    const { dialect, tables, servers } = reading;
    const declared = dialect.inList ? valueAt(file.data, dialect.wrapper) : undefined;
    if (declared?.type === 'map') {
      const place = kindOf(file).role === 'agent' ? 'an agent' : 'this file';
      const message = `'${dialect.wrapper}' is an object but must be a list in ${place}, so ${reading.reader} does not start these servers`;
      report({ ...openingOf(declared), message, help: "Put '- ' before each server's name.", severity: 'warning' });
    }
    const shape = mapOf(object(fieldsOf(dialect), { others: ANY }));
    for (const mismatch of tables.flatMap((table) => findMismatches(table, shape, dialect.wrapper))) {
      if (mismatch.type === 'missing-key' || mismatch.type === 'unknown-key') continue;
      if (mismatch.type === 'wrong-type' ? isConverted(file, mismatch) : isFilledInLater(file, mismatch.node)) continue;
      const { start } = mismatch.node;
      const holds = (node: Node): boolean => node.start <= start && start < node.end;
      const server = servers.find(({ node }) => holds(node))?.node;
      const field = entriesOf(server).find(({ value }) => holds(value))?.key ?? '';
      const outcome = outcomeIn(reading, dialect.onWrongTypeOf?.[field] ?? dialect.onWrongType, server);
      const problem = problemOf(context, mismatch, { effect: outcome?.effect });
      const help = mismatch.type === 'wrong-type' ? dialect.confusedFields?.[field] : undefined;
      if (problem) report({ ...problem, help: help ?? problem.help, severity: outcome?.severity ?? 'warning' });
    }
  },
});
