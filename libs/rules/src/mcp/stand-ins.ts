import { standInFor } from '@agentlint/harness/checks/fields';
import { FIELD_COUNTERPARTS, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { lackingKeys, fieldsOf, type McpServer } from '@agentlint/harness/mcp/view';
import { type Entry } from '@agentlint/syntax';

/** The unknown field that was meant to be one of those. The two are one mistake. */
export function standInOf(server: McpServer, dialect: McpDialect): { key: string; entry: Entry } | undefined {
  const { node } = server;
  for (const key of lackingKeys(server, dialect)) {
    const entry = node.type === 'map' && standInFor(key, node, Object.keys(fieldsOf(dialect)), FIELD_COUNTERPARTS);
    if (entry) return { key, entry };
  }
  return undefined;
}
