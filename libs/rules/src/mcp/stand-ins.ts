import { standInFor } from '@agentlint/harness/checks/fields';
import { FIELD_COUNTERPARTS, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { fieldsOf, type McpServer } from '@agentlint/harness/mcp/view';
import { entryOf, type Entry } from '@agentlint/syntax';

/** The fields of which one would give the server its transport. Empty where it has what it needs. */
export function lackingKeys({ node, transport, url }: McpServer, { needsType }: McpDialect): string[] {
  if (transport === undefined) return ['command', 'url'];
  if (transport === 'local' && !entryOf(node, 'command')) return ['command'];
  if (transport === 'remote' && !url && !entryOf(node, 'url')) return ['url'];
  return needsType?.includes(transport) && !entryOf(node, 'type') ? ['type'] : [];
}

/** The unknown field that was meant to be one of those. The two are one mistake. */
export function standInOf(server: McpServer, dialect: McpDialect): { key: string; entry: Entry } | undefined {
  const { node } = server;
  for (const key of lackingKeys(server, dialect)) {
    const entry = node.type === 'map' && standInFor(key, node, Object.keys(fieldsOf(dialect)), FIELD_COUNTERPARTS);
    if (entry) return { key, entry };
  }
  return undefined;
}
