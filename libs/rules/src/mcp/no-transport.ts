import type { Fix, Problem, Reference, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { isPluginFile } from '@agentlint/harness/audience';
import { renameStandIn } from '@agentlint/harness/checks/fields';
import { prependField } from '@agentlint/harness/checks/json-edits';
import { takesCommandList, type McpDialect } from '@agentlint/harness/mcp/dialects';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { outcomeIn, readingInUse, type McpReading } from '@agentlint/harness/mcp/reading';
import { lackingKeys, holdsServers, type McpServer } from '@agentlint/harness/mcp/view';
import { entryOf, itemsOf, quote, rangeOf, valueAt, type MapNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { standInOf } from './stand-ins';

/** Other tools tell the type from the address. */
const needsNoType: Reference<boolean> = ({ resolve }) => {
  const { dialect, servers } = resolve(readingInUse);
  return dialect.isReadByAnother !== undefined && servers.some(isUntyped) && resolve(dialect.isReadByAnother);
};

const inherited: Reference<readonly string[]> = ({ resolve }) => {
  const { dialect, servers } = resolve(readingInUse);
  return dialect.inheritedServers && servers.some(({ transport }) => !transport)
    ? resolve(dialect.inheritedServers)
    : [];
};

const isUntyped = ({ node, url }: McpServer): boolean => url !== undefined && !entryOf(node, 'type');

export default defineRule({
  id: 'mcp/no-transport',
  severity: 'error',
  kinds: kindsWith('mcp'),
  description:
    "An MCP server lacks the 'command', 'url' or 'type' that the tool needs to reach it. An empty address in a plugin is a placeholder, and an info.",
  source: claudeDocs('mcp'),
  fixable: true,
  examples: { wrong: withServer({ url: REMOTE.url }), right: withServer(REMOTE) },
  references: { reading: readingInUse, needsNoType, inherited },
  check({ file, config, references, report }) {
    const { reading } = references;
    for (const server of reading.servers) {
      const { node } = server;
      const type = valueAt(node, 'type');
      // A type that is newer than this list may need neither field.
      if (node.type !== 'map' || (type?.type === 'string' && config.knows('values', type.value))) continue;
      if (references.needsNoType && isUntyped(server)) continue;
      if (!server.transport && references.inherited.includes(server.name)) continue;
      const problem = lackProblem(file, server, node, reading) ?? emptyProblem(file, server, reading);
      if (problem) report(problem);
    }
  },
});

function lackProblem(file: SourceFile, server: McpServer, node: MapNode, reading: McpReading): Problem | undefined {
  const { dialect, reader } = reading;
  const lacking = lackingKeys(server, dialect);
  if (lacking.length === 0) return undefined;
  const standIn = standInOf(server, dialect);
  if (!standIn && server.transport === undefined && dialect.adjustsAnother?.(node)) return undefined;
  const fact = `the server ${quote(server.name)} has no ${lacking.map(quote).join(' or ')}`;
  const {
    cost,
    unconfirmed: unsure,
    effect = `${reader} does not start it`,
  } = outcomeIn(reading, dialect.onNoTransport, node) ?? {};
  const problem = {
    ...(standIn?.entry ?? server.entry).keyRange,
    message: `${fact}, ${unsure ? `which ${reader} asks for` : `so ${effect}`}`,
    severity: unsure ? 'warning' : 'error',
  } as const;
  if (standIn) {
    const help = `Rename ${quote(standIn.entry.key)} to ${quote(standIn.key)}.`;
    return { ...problem, help, fix: renameStandIn(file, node, standIn.entry, standIn.key) };
  }
  if (lacking[0] === 'type') return { ...problem, ...addType(file, server, node, dialect) };
  if (holdsServers(server.entry)) {
    const message = `${reader} takes this second ${quote(server.name)} for a server, and not what is inside it`;
    return {
      ...problem,
      message,
      help: 'Move the servers up one level.',
      severity: cost === 'tool-stops' ? 'error' : 'warning',
    };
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

function emptyProblem(
  file: SourceFile,
  { name, node, transport, url }: McpServer,
  reading: McpReading,
): Problem | undefined {
  const value = transport === 'local' ? valueAt(node, 'command') : url;
  const first = value?.type === 'list' && takesCommandList(reading.dialect) ? itemsOf(value)[0] : value;
  if (!value || (first && (first.type !== 'string' || first.value.trim() !== ''))) return undefined;
  return {
    ...rangeOf(value),
    message: `the ${transport === 'local' ? 'command' : 'address'} of ${quote(name)} is empty, so ${reading.reader} cannot start it`,
    help: 'Fill it in, or remove the server.',
    // A plugin lists a connector in this way when only its user knows the address.
    severity: transport !== 'local' && isPluginFile(file) ? 'info' : undefined,
  };
}
