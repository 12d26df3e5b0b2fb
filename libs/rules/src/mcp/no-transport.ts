import type { Fix, Problem, Reference, SourceFile } from '@agentlint/engine';
import { consequenceIn, defineRule, kindsWith, versionOf } from '@agentlint/harness';
import { renameStandIn } from '@agentlint/harness/checks/fields';
import { prependField } from '@agentlint/harness/checks/json-edits';
import { takesCommandList, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { holdsServers, readerOf, serversOf, type McpServer } from '@agentlint/harness/mcp/view';
import { entryOf, itemsOf, quote, rangeOf, valueAt, type MapNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { lackingKeys, standInOf } from './stand-ins';

/** Other tools tell the type from the address. */
const needsNoType: Reference<boolean> = ({ file, resolve }) => {
  const { dialect, servers } = serversOf(file);
  return dialect.isReadByAnother !== undefined && servers.some(isUntyped) && resolve(dialect.isReadByAnother);
};

const isUntyped = ({ node, url }: McpServer): boolean => url !== undefined && !entryOf(node, 'type');

export default defineRule({
  id: 'mcp/no-transport',
  severity: 'error',
  kinds: kindsWith('mcp'),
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
  if (!standIn && server.transport === undefined && dialect.adjustsAnother?.(node)) return undefined;
  const fact = `the server ${quote(server.name)} has no ${lacking.map(quote).join(' or ')}`;
  const known = (lacking[0] === 'type' && dialect.onNoType) || dialect.onNoTransport;
  const unsure = known !== undefined && consequenceIn(known, versionOf(file)).unconfirmed;
  const problem = {
    ...(standIn?.entry ?? server.entry).keyRange,
    message: `${fact}, ${unsure ? `which ${readerOf(file)} asks for` : `so ${readerOf(file)} does not start it`}`,
    severity: unsure ? 'warning' : 'error',
  } as const;
  if (standIn) {
    const help = `Rename ${quote(standIn.entry.key)} to ${quote(standIn.key)}.`;
    return { ...problem, help, fix: renameStandIn(file, node, standIn.entry, standIn.key) };
  }
  if (lacking[0] === 'type') return { ...problem, ...addType(file, server, node, dialect) };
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

function addType(
  file: SourceFile,
  { transport, url }: McpServer,
  node: MapNode,
  { types }: McpDialect,
): { help: string; fix?: Fix } {
  const ending = /\/(mcp|sse)\/?(?:\?|$)/.exec(url?.value ?? '')?.[1];
  const socket = /^wss?:/.test(url?.value ?? '');
  const fitting = [...types.keys()].filter((name) => types.get(name) === transport);
  const only = fitting.length === 1 ? fitting[0] : undefined;
  const type = only ?? (socket ? 'ws' : ending === 'sse' ? 'sse' : usualOf(fitting));
  const fix = prependField(file, node, 'type', type);
  const certain = only !== undefined || socket || ending !== undefined;
  return { help: `Add "type": "${type}".`, fix: fix && !certain ? { ...fix, only: 'manual' } : fix };
}

const usualOf = (types: readonly string[]): string => types.find((name) => /http/i.test(name)) ?? 'http';

function emptyProblem(file: SourceFile, { name, node, transport, url }: McpServer): Problem | undefined {
  const value = transport === 'local' ? valueAt(node, 'command') : url;
  const first = value?.type === 'list' && takesCommandList(serversOf(file).dialect) ? itemsOf(value)[0] : value;
  if (!value || (first && (first.type !== 'string' || first.value.trim() !== ''))) return undefined;
  return {
    ...rangeOf(value),
    message: `the ${transport === 'local' ? 'command' : 'address'} of ${quote(name)} is empty, so ${readerOf(file)} cannot start it`,
    help: 'Fill it in, or remove the server.',
  };
}
