import { changeTo, replaceValue } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { counterpartOf } from '@agentlint/harness/checks/fields';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import { TYPE_COUNTERPARTS } from '@agentlint/harness/mcp/dialects';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { outcomeIn, readingInUse } from '@agentlint/harness/mcp/reading';
import { nearestName, quote, rangeOf, sameSpelling, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/unknown-type',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: "An MCP server's 'type' is not a transport of this tool.",
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ ...REMOTE, type: 'remote' }), right: withServer(REMOTE) },
  references: { reading: readingInUse },
  check({ file, config, references: { reading }, report }) {
    const { dialect, servers } = reading;
    if (dialect.types.size === 0) return;
    for (const { node } of servers) {
      const type = stringAt(node, 'type');
      if (!type || dialect.types.has(type.value) || config.knows('values', type.value)) continue;
      const known = [...dialect.types.keys()];
      const counterpart = counterpartOf(type.value, known, TYPE_COUNTERPARTS);
      const { unsupportedTypes = {}, onForeignType } = dialect;
      const instead = Object.hasOwn(unsupportedTypes, type.value) ? unsupportedTypes[type.value] : undefined;
      const outcome = outcomeIn(reading, onForeignType, node);
      // A name that nobody uses may be newer than this list, and then only the one server is at stake.
      const isForeign = (instead ?? counterpart ?? sameSpelling(type.value, known)) !== undefined;
      const sure = isForeign || outcome?.cost !== 'entry-dropped' ? outcome : undefined;
      report({
        ...rangeOf(type),
        message: `${quote(type.value)} is not a transport of ${reading.reader}, so ${sure?.effect ?? `${reading.reader} may not start the server`}`,
        help: instead ?? helpFor(counterpart ?? nearestName(type.value, known), known, 'values'),
        severity: sure?.severity ?? 'warning',
        fix: counterpart ? { ...changeTo(file, type, counterpart), only: 'manual' } : replaceValue(file, type, known),
      });
    }
  },
});
