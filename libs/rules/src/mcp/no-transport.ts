import type { Fix, Problem, Reference, SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import { isInOtherPlugin } from '@agentlint/harness/mcp/plugin-source';
import { holdsServers, MCP_KINDS, serversOf, type McpServer } from '@agentlint/harness/mcp/view';
import { claudeDocs } from '@agentlint/harness/sources';
import { entryOf, itemsOf, quote, rangeOf, valueAt, type MapNode } from '@agentlint/syntax';
import { renameStandIn } from '@agentlint/harness/checks/fields';
import { prependField } from '@agentlint/harness/checks/json-edits';
import { REMOTE, withServer } from './examples';
import { readerOf } from './reader';
import { lackingKeys, standInOf } from './stand-ins';

/** Other tools tell the type from the address. */
const needsNoType: Reference<boolean> = ({ file, resolve }) =>
  file.kind === 'claude-mcp' && serversOf(file).servers.some(isUntyped) && resolve(isInOtherPlugin);

const isUntyped = ({ node, url }: McpServer): boolean => url !== undefined && !entryOf(node, 'type');

export default defineRule({
  id: 'mcp/no-transport',
  severity: 'error',
  kinds: MCP_KINDS,
  description: "An MCP server lacks the 'command', 'url' or 'type' that the tool needs to reach it.",
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ url: REMOTE.url }), right: withServer(REMOTE) },
  references: { needsNoType },
  check({ file, config, references, report }) {
    const { dialect, servers } = serversOf(file);
    for (const server of servers) {
      const { node } = server;
      const type = valueAt(node, 'type');
      // A type that is newer than this list may need neither field.
      if (node.type !== 'map' || (type?.type === 'string' && config.knows('values', type.value))) continue;
      if (references.needsNoType && isUntyped(server)) continue;
      const problem = lackProblem(file, server, node, dialect) ?? emptyProblem(file, server);
      if (problem) report(problem);
    }
  },
});

function lackProblem(file: SourceFile, server: McpServer, node: MapNode, dialect: McpDialect): Problem | undefined {
  const lacking = lackingKeys(server, dialect);
  if (lacking.length === 0) return undefined;
  const standIn = standInOf(server, dialect);
  if (!standIn && server.transport === undefined && adjustsAnother(node, dialect)) return undefined;
  const fact = `the server ${quote(server.name)} has no ${lacking.map(quote).join(' or ')}`;
  // Codex merges the table with the user's own, and VS Code may well infer the type.
  const unsure = dialect.platform === 'codex' || (dialect.platform === 'copilot' && lacking[0] === 'type');
  const problem = {
    ...(standIn?.entry ?? server.entry).keyRange,
    message: `${fact}, ${unsure ? `which ${readerOf(file)} asks for` : `so ${readerOf(file)} does not start it`}`,
    severity: unsure ? 'warning' : 'error',
  } as const;
  if (standIn) {
    const help = `Rename ${quote(standIn.entry.key)} to ${quote(standIn.key)}.`;
    return { ...problem, help, fix: renameStandIn(file, node, standIn.entry, standIn.key) };
  }
  if (lacking[0] === 'type') return { ...problem, ...addType(file, server, node) };
  if (holdsServers(server.entry)) {
    const message = `${readerOf(file)} takes this second ${quote(server.name)} for a server, and not what is inside it`;
    return { ...problem, message, help: 'Move the servers up one level.', severity: 'warning' };
  }
  const other = lacking.length === 1 && entryOf(node, lacking[0] === 'url' ? 'command' : 'url');
  const help = other
    ? `Change 'type' to fit ${quote(other.key)}.`
    : "Give a local server a 'command', a remote one a 'url'.";
  return { ...problem, help };
}

/** Such an entry changes a server that the user's own config defines. */
function adjustsAnother(node: MapNode, { platform, fields }: McpDialect): boolean {
  if (platform === 'pi') return !entryOf(node, 'type');
  if (platform === 'opencode') return entryOf(node, 'enabled') !== undefined;
  return (
    platform === 'codex' && node.entries.length > 0 && node.entries.every(({ key }) => Object.hasOwn(fields.both, key))
  );
}

function addType(file: SourceFile, { transport, url }: McpServer, node: MapNode): { help: string; fix?: Fix } {
  const ending = /\/(mcp|sse)\/?(?:\?|$)/.exec(url?.value ?? '')?.[1];
  const socket = /^wss?:/.test(url?.value ?? '');
  const type = file.platform === 'opencode' ? (transport ?? '') : socket ? 'ws' : ending === 'sse' ? 'sse' : 'http';
  const fix = prependField(file, node, 'type', type);
  const certain = file.platform === 'opencode' || socket || ending !== undefined;
  return { help: `Add "type": "${type}".`, fix: fix && !certain ? { ...fix, only: 'manual' } : fix };
}

function emptyProblem(file: SourceFile, { name, node, transport, url }: McpServer): Problem | undefined {
  const value = transport === 'local' ? valueAt(node, 'command') : url;
  const first = value?.type === 'list' && file.platform === 'opencode' ? itemsOf(value)[0] : value;
  if (!value || (first && (first.type !== 'string' || first.value.trim() !== ''))) return undefined;
  return {
    ...rangeOf(value),
    message: `the ${transport === 'local' ? 'command' : 'address'} of ${quote(name)} is empty, so ${readerOf(file)} cannot start it`,
    help: 'Fill it in, or remove the server.',
  };
}
