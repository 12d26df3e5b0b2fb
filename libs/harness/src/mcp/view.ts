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
import {
  CLAUDE_MCP,
  CODEX_MCP,
  CURSOR_MCP,
  GEMINI_MCP,
  isServerTableKey,
  OPENCODE_MCP,
  PI_MCP,
  VSCODE_MCP,
  type McpDialect,
  type Transport,
} from './dialects';

const DIALECTS: Readonly<Record<string, McpDialect>> = {
  'claude-mcp': CLAUDE_MCP,
  'claude-agent': CLAUDE_MCP,
  'plugin-mcp': CLAUDE_MCP,
  'plugin-manifest': CLAUDE_MCP,
  'plugin-marketplace': CLAUDE_MCP,
  'cursor-mcp': CURSOR_MCP,
  'vscode-mcp': VSCODE_MCP,
  'gemini-settings': GEMINI_MCP,
  'gemini-agent': GEMINI_MCP,
  'codex-config': CODEX_MCP,
  'opencode-config': OPENCODE_MCP,
  'pi-mcp': PI_MCP,
};

export const MCP_KINDS = Object.keys(DIALECTS);

export function mcpKindsOf(...platforms: readonly string[]): string[] {
  return MCP_KINDS.filter((kind) => platforms.includes(DIALECTS[kind]?.platform ?? ''));
}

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

const NO_SERVERS: McpServers = { dialect: CLAUDE_MCP, tables: [], servers: [] };

/** Few agents have any. */
export function mayHaveServers(file: SourceFile): boolean {
  return file.kind !== 'claude-agent' || entryOf(file.data, 'mcpServers') !== undefined;
}

export function serversOf(file: SourceFile): McpServers {
  return mayHaveServers(file) ? file.derive(readServers) : NO_SERVERS;
}

function readServers(file: SourceFile): McpServers {
  const dialect = DIALECTS[file.kind] ?? CLAUDE_MCP;
  const tables = tablesOf(file, dialect);
  return { dialect, tables, servers: tables.flatMap(entriesOf).map(serverOf(dialect)) };
}

function tablesOf(file: SourceFile, { wrapper }: McpDialect): Node[] {
  const { data } = parsedConfig(file);
  const value = valueAt(data, file.kind === 'gemini-agent' ? 'mcp_servers' : wrapper);
  switch (file.kind) {
    case 'claude-agent':
      return mapsIn(itemsOf(value));
    case 'plugin-manifest':
      return inlineTables(data);
    case 'plugin-marketplace':
      return itemsOf(valueAt(data, 'plugins')).flatMap(inlineTables);
    case 'plugin-mcp':
      if (value) return [value];
      return data?.type === 'map' && !data.entries.some(holdsServers) ? [withoutSchema(data.entries, data)] : [];
    case 'opencode-config':
      // OpenCode's V2 line keeps its servers one level down, in a form that is unconfirmed.
      return value && !entriesOf(value).some(holdsServers) ? [value] : [];
    default:
      return value ? [value] : [];
  }
}

const mapsIn = (nodes: readonly Node[]): Node[] => nodes.filter((node) => node.type === 'map');

function withoutSchema(entries: readonly Entry[], { start, end }: Node): Node {
  return { type: 'map', start, end, entries: entries.filter(({ key }) => key !== '$schema') };
}

function inlineTables(manifest: Node | undefined): Node[] {
  const value = valueAt(manifest, 'mcpServers');
  return value?.type === 'map' ? [value] : mapsIn(itemsOf(value));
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
  const urlKeys = dialect === GEMINI_MCP ? ['httpUrl', 'url'] : ['url'];
  return (entry) => {
    const node = entry.value;
    const urlKey = urlKeys.find((key) => entryOf(node, key));
    const inferred = entryOf(node, 'command') ? 'local' : urlKey ? 'remote' : undefined;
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
