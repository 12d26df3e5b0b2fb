import type { Problem, Reference, SourceFile, Workspace } from '@agentlint/engine';
import type { MapNode, Node } from '@agentlint/syntax';
import type { Consequence, Fact } from '../fact';
import { mapOf, STRING, STRINGS, words, type Shape } from '../shape';

export type Transport = 'local' | 'remote';
type Fields = Readonly<Record<string, Shape>>;

/** The ways of writing a variable, by example. `editor` is `${workspaceFolder}` and its kin. */
export type VariableForm = '$NAME' | '${NAME}' | '${env:NAME}' | '{env:NAME}' | '${input:id}' | 'editor';

/** How one kind of file declares MCP servers. Spread `USUAL_MCP`, and add what differs. */
export interface McpDialect extends Placement, Starting, Expansion, Costs {
  /** The program that reads the servers, where that is not the tool itself. */
  readonly reader?: string;
  /** The values of `type`. Empty where the tool has no such field. */
  readonly types: ReadonlyMap<string, Transport>;
  /** Types that it is known to refuse, each with its help. */
  readonly unsupportedTypes?: Readonly<Record<string, string>>;
  /** The servers whose `type` it does not infer. */
  readonly needsType?: readonly Transport[];
  readonly fields: Readonly<Record<Transport | 'both', Fields>>;
  /** Fields that it is known not to support, each with its help. */
  readonly unsupportedFields?: Readonly<Record<string, string>>;
  /** The help for a wrong type in a field that people take for another. */
  readonly confusedFields?: Readonly<Record<string, string>>;
  /** The names that a server may have, and those characters in words. */
  readonly names?: { readonly pattern: RegExp; readonly allowed: string };
  /** Names that it keeps for servers of its own. */
  readonly reservedNames?: readonly string[];
  /** A server with both a command and an address, and no `type`, is a remote one. */
  readonly prefersUrl?: true;
  /** The sources list only some fields, so only a near miss or another tool's field is known to be wrong. */
  readonly partial?: true;
  /** The fields that hold the address, strongest first, where that is not `url` alone. */
  readonly urlKeys?: readonly string[];
  readonly timeouts: Readonly<Record<string, 'seconds' | 'milliseconds'>>;
  /** It ignores a timeout below this. */
  readonly shortestTimeout?: number;
  /** Whether an entry with no command or address changes a server that the user's own config defines. */
  adjustsAnother?(server: MapNode): boolean;
  /** The servers of the configs above this one, to which it may add fields. */
  readonly inheritedServers?: (context: { file: SourceFile; workspace: Workspace }) => readonly string[];
  /** Fields elsewhere in the file that have no effect. */
  ignoredOutsideServers?(file: SourceFile): Problem[];
}

/** Where the servers are in the file. */
interface Placement {
  /** The top-level key above the servers. */
  readonly wrapper: string;
  /** The servers may stand at the top level instead. */
  readonly wrapperOptional?: true;
  /** Even a file with no servers must have the wrapper. */
  readonly needsWrapperWhenEmpty?: true;
  /** The wrapper holds a list of maps, and not one map. */
  readonly inList?: true;
  /** The config is about something else, so its other top-level keys are never taken for misplaced servers. */
  readonly embedded?: true;
  /** The maps of servers, where the options above do not say it. */
  tablesIn?(data: Node | undefined): Node[];
  /** Whether this file is there for another tool, which infers a server's type. */
  readonly isReadByAnother?: Reference<boolean>;
  /** Whether this file is built into a plugin, where it needs no wrapper. */
  readonly isPluginSource?: Reference<boolean>;
}

/** How a local server is started. */
interface Starting {
  /** No source says that it takes the whole `command` for one program's name. */
  readonly maySplitCommand?: true;
  /** A server starts in the folder whose config declares it, so a relative command is safe. */
  readonly startsInOwnFolder?: true;
  /** What to write instead of a relative command. */
  readonly relativePathHelp?: string;
}

/** What it fills in. */
interface Expansion {
  /** What it expands. The first is the form to write. */
  readonly variables: readonly VariableForm[];
  /** It expands them only in a server's environment and headers. */
  readonly expandsOnlyValues?: true;
  /** How to pass a variable, where it is not expanded. */
  readonly variableHelp?: string;
  /** A value that starts with this is a shell command. */
  readonly shellPrefix?: string;
  /** The variable for the project's folder, which is not set while the file is read, so only a default applies. */
  readonly projectFolder?: { readonly variable: string; readonly withDefault: string };
}

/** What faults cost. */
interface Costs {
  /** A value of the wrong type. Without it, a warning that claims nothing. */
  readonly onWrongType?: Fact<Consequence>;
  /** Where that differs for one field. */
  readonly onWrongTypeOf?: Readonly<Record<string, Fact<Consequence | undefined>>>;
  /** A field that it does not know, where it does more than ignore that. */
  readonly onUnknownField?: Fact<Consequence>;
  /** One of the `unsupportedFields`. Without it, the field is ignored. */
  readonly onUnsupportedField?: Fact<Consequence>;
  /** A field of the other transport. Without it, the field is ignored. */
  readonly onMisplacedField?: Fact<Consequence>;
  /** What any of these faults costs in this server, where that differs. */
  onFaultIn?(server: Node): Fact<Consequence> | undefined;
  /** Another tool's name for a transport. Without it, a warning. */
  readonly onForeignType?: Fact<Consequence>;
  /** A server with no command or address. Without it, the server does not start. */
  readonly onNoTransport?: Fact<Consequence>;
  /** A file of servers that lacks the wrapper. Without it, none is loaded. */
  readonly onNoWrapper?: Fact<Consequence>;
}

/** The values of `type`: the one for a local server, and those for a remote one. */
export function transports(local: string, remote: string): Map<string, Transport> {
  return new Map([[local, 'local'], ...words(remote).map((name) => [name, 'remote'] as const)]);
}

/** The form that most tools share. */
export const USUAL_MCP: McpDialect = {
  wrapper: 'mcpServers',
  types: transports('stdio', 'http streamable-http sse'),
  fields: {
    local: { command: STRING, args: STRINGS, env: mapOf(STRING), cwd: STRING },
    remote: { url: STRING, headers: mapOf(STRING) },
    both: { type: STRING },
  },
  variables: [],
  timeouts: {},
};

/** Whether a server has fields, and none but these. */
export function hasOnly({ entries }: MapNode, fields: readonly string[]): boolean {
  return entries.length > 0 && entries.every(({ key }) => fields.includes(key));
}

/** Whether `command` is a list that holds the arguments too. */
export function takesCommandList({ fields }: McpDialect): boolean {
  return fields.local.command?.list !== undefined;
}

/** Each row is one field, under the names that people and other tools give it. */
export const FIELD_COUNTERPARTS = [
  'command cmd',
  'args arguments',
  'env environment envs',
  'url httpUrl serverUrl uri endpoint baseUrl',
  'headers http_headers',
  'type transport transportType',
  'timeout startup_timeout_sec',
  'includeTools enabled_tools include_tools',
  'excludeTools disabled_tools exclude_tools disabledTools',
].map(words);

/** Each row is one transport. */
export const TYPE_COUNTERPARTS = [
  'stdio local',
  'http remote streamable-http streamableHttp https url',
  'sse remote',
].map(words);

/** A top-level key that is meant to hold MCP servers, in this tool's spelling or another's. */
export function isServerTableKey(key: string): boolean {
  return /^(?:mcp|mcp[-_ .]?servers?|servers)$/i.test(key);
}
