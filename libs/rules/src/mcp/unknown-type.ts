import { changeTo, replaceValue } from '@agentlint/engine';
import { consequenceIn, defineRule, kindsWith, versionOf } from '@agentlint/harness';
import { counterpartOf } from '@agentlint/harness/checks/fields';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import { TYPE_COUNTERPARTS } from '@agentlint/harness/mcp/dialects';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { readerOf, serversOf } from '@agentlint/harness/mcp/view';
import { nearestName, quote, rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/unknown-type',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: "An MCP server's 'type' is not a transport of this tool.",
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ ...REMOTE, type: 'remote' }), right: withServer(REMOTE) },
  check({ file, config, report }) {
    const { dialect, servers } = serversOf(file);
    if (dialect.types.size === 0) return;
    for (const { node } of servers) {
      const type = stringAt(node, 'type');
      if (!type || dialect.types.has(type.value) || config.knows('values', type.value)) continue;
      const known = [...dialect.types.keys()];
      const counterpart = counterpartOf(type.value, known, TYPE_COUNTERPARTS);
      const { unsupportedTypes = {}, onForeignType } = dialect;
      const instead = Object.hasOwn(unsupportedTypes, type.value) ? unsupportedTypes[type.value] : undefined;
      const refused =
        instead !== undefined ||
        (counterpart !== undefined && onForeignType && !consequenceIn(onForeignType, versionOf(file)).unconfirmed);
      report({
        ...rangeOf(type),
        message: `${quote(type.value)} is not a transport of ${readerOf(file)}, so the server ${refused ? 'does' : 'may'} not start`,
        help: instead ?? helpFor(counterpart ?? nearestName(type.value, known), known, 'values'),
        severity: refused ? 'error' : 'warning',
        fix: counterpart ? { ...changeTo(file, type, counterpart), only: 'manual' } : replaceValue(file, type, known),
      });
    }
  },
});
