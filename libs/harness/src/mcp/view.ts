import type { SourceFile } from '@agentlint/engine';
import {
  entriesOf,
  entryOf,
  itemsOf,
  stringAt,
  stringsOf,
  valueAt,
  type Entry,
  type Node,
  type StringNode,
} from '@agentlint/syntax';
import { parsedConfig } from '../settings/parsed';
import type { Shape } from '../shape';
import { isHarnessKind, toolNameOf } from '../toolbox';
import { isServerTableKey, USUAL_MCP, type McpDialect, type Transport } from './dialects';

export interface McpServer {
  readonly name: string;
  readonly entry: Entry;
  readonly node: Node;
  /** By its `type`, else by whether it has a command or an address. */
  readonly transport: Transport | undefined;
  /** The program and its arguments, wherever the tool keeps them. */
  readonly argv: readonly StringNode[];
  readonly url: StringNode | undefined;
}

/** The MCP servers of one file, whichever tool reads it. */
export interface McpServers {
  readonly dialect: McpDialect;
  /** If all is well, each is a map of servers by name. */
  readonly tables: readonly Node[];
  readonly servers: readonly McpServer[];
}

const NO_SERVERS: McpServers = { dialect: USUAL_MCP, tables: [], servers: [] };

/** Undefined where such a file declares no servers. */
export function mcpDialectOf({ definition }: SourceFile): McpDialect | undefined {
  return isHarnessKind(definition) ? definition.mcp : undefined;
}

/** The program that reads this file's servers. */
export function readerOf(file: SourceFile): string {
  return mcpDialectOf(file)?.reader ?? toolNameOf(file);
}

/** A quick test for the many agents that list none. */
export function mayHaveServers(file: SourceFile): boolean {
  const dialect = mcpDialectOf(file);
  return !dialect || file.syntax !== 'markdown' || entryOf(file.data, dialect.wrapper) !== undefined;
}

export function serversOf(file: SourceFile): McpServers {
  return mayHaveServers(file) ? file.derive(readServers) : NO_SERVERS;
}

function readServers(file: SourceFile): McpServers {
  const dialect = mcpDialectOf(file);
  return dialect ? serversAs(file, dialect) : NO_SERVERS;
}

export function serversAs(file: SourceFile, dialect: McpDialect): McpServers {
  const tables = tablesOf(parsedConfig(file).data, dialect);
  return { dialect, tables, servers: tables.flatMap(entriesOf).map(serverOf(dialect)) };
}

function tablesOf(data: Node | undefined, dialect: McpDialect): Node[] {
  if (dialect.tablesIn) return dialect.tablesIn(data);
  const value = valueAt(data, dialect.wrapper);
  if (dialect.inList) return itemsOf(value).filter((node) => node.type === 'map');
  if (value) return [value];
  const isBare = dialect.wrapperOptional && data?.type === 'map' && !data.entries.some(holdsServers);
  return isBare ? [withoutSchema(data.entries, data)] : [];
}

function withoutSchema(entries: readonly Entry[], { start, end }: Node): Node {
  return { type: 'map', start, end, entries: entries.filter(({ key }) => key !== '$schema') };
}

export function looksLikeServer(node: Node): boolean {
  const hasTransport = ({ key, value }: Entry): boolean =>
    ['command', 'url', 'httpUrl', 'type'].includes(key) && value.type !== 'map';
  return entriesOf(node).some(hasTransport);
}

/** A wrapper by its name, and not a server that happens to be called `mcp`. */
export function holdsServers({ key, value }: Entry): boolean {
  return isServerTableKey(key) && !looksLikeServer(value);
}

function serverOf(dialect: McpDialect): (entry: Entry) => McpServer {
  const { urlKeys = ['url'] } = dialect;
  return (entry) => {
    const node = entry.value;
    const urlKey = urlKeys.find((key) => entryOf(node, key));
    const inferred =
      entryOf(node, 'command') && !(urlKey && dialect.prefersUrl) ? 'local' : urlKey ? 'remote' : undefined;
    return {
      name: entry.key,
      entry,
      node,
      transport: dialect.types.get(stringAt(node, 'type')?.value ?? '') ?? inferred,
      argv: [...stringsOf(valueAt(node, 'command')), ...stringsOf(valueAt(node, 'args'))],
      url: urlKey ? stringAt(node, urlKey) : undefined,
    };
  };
}

const fieldTables = new Map<McpDialect, Readonly<Record<string, Shape>>>();

/** Every field that the tool knows, on servers of either transport. */
export function fieldsOf(dialect: McpDialect): Readonly<Record<string, Shape>> {
  const { local, remote, both } = dialect.fields;
  const fields = fieldTables.get(dialect) ?? { ...local, ...remote, ...both };
  fieldTables.set(dialect, fields);
  return fields;
}

/** The values of a server's environment and headers, under the names that its tool reads. */
export function settingsOf({ node }: McpServer, dialect: McpDialect): StringNode[] {
  return ['env', 'environment', 'headers', 'http_headers']
    .filter((key) => Object.hasOwn(fieldsOf(dialect), key))
    .flatMap((key) => entriesOf(valueAt(node, key)))
    .flatMap(({ value }) => (value.type === 'string' ? [value] : []));
}

/** The fields of which one would give the server its transport. Empty where it has what it needs. */
export function lackingKeys({ node, transport, url }: McpServer, { needsType }: McpDialect): string[] {
  if (transport === undefined) return ['command', 'url'];
  if (transport === 'local' && !entryOf(node, 'command')) return ['command'];
  if (transport === 'remote' && !url && !entryOf(node, 'url')) return ['url'];
  return needsType?.includes(transport) && !entryOf(node, 'type') ? ['type'] : [];
}
