import type { SourceFile } from '@agentlint/engine';
import type { Node } from '@agentlint/syntax';
import { ANY, STRING, words, type MapShape } from '../shape';
import type { Toolbox } from '../toolbox';
import type { MatcherDialect } from './matchers';

export interface EventFacts {
  /** What a matcher is compared with. Absent where the list is open or not known. `file-names` are taken literally. */
  readonly matches?: 'tool' | 'nothing' | 'file-names' | readonly string[];
  /** The handler types that run on it. Absent where all do, or where that is not known. */
  readonly types?: readonly string[];
}

/** The events that most tools have, each under a name of its own. */
const COMMON_EVENTS = ['beforeTool', 'afterTool', 'prompt', 'stop', 'beforeCompacting'] as const;

/** What stands under a `hooks` key: if all is well, a map of events. */
export interface HookTable {
  readonly node: Node;
  /** The root of the project or plugin. Undefined for a plugin that is fetched from elsewhere. */
  readonly root: string | undefined;
}

/** How one kind of file declares hooks. */
export interface HookDialect {
  readonly events: ReadonlyMap<string, EventFacts>;
  /** By `type`. */
  readonly handlers: ReadonlyMap<string, MapShape>;
  readonly timeoutUnit: 'seconds' | 'milliseconds';
  /** Its names for the common events, so that one tool's name is recognised in another's file. */
  readonly commonEvents?: Readonly<Partial<Record<(typeof COMMON_EVENTS)[number], string>>>;
  /** Keys beside the events that are no events. */
  readonly otherKeys?: readonly string[];
  /** Absent where handlers stand directly in the event's list. */
  readonly group?: MapShape;
  readonly matchers?: MatcherDialect;
  readonly defaultType?: string;
  /** The fields of a handler that must be above 0. By default `timeout`, which may be a fraction. */
  readonly positiveNumbers?: Readonly<Record<string, 'any' | 'whole'>>;
  /** The field that lists a command's arguments. With it, the command is started without a shell. */
  readonly argumentsKey?: string;
  /** Variables that hold the project's folder, the tool's own first. */
  readonly projectVariables?: readonly string[];
  /** The tool quotes their values itself. */
  readonly quotesVariables?: true;
  /** Present where the hooks are a plugin's, and so run in a project that is not in this workspace. */
  readonly plugin?: { readonly rootVariable: string; readonly otherFolderVariables?: readonly string[] };
  /** Present where the file is there for hooks alone, and so needs a `hooks` key or one of its `alternatives`. */
  readonly ownFile?: { readonly alternatives?: readonly string[]; readonly mayBeEmpty?: true };
  /** Where the hooks are, if not under the top-level `hooks`. */
  tablesOf?(file: SourceFile): HookTable[];
}

/** The usual group: a matcher, and the handlers that it guards. */
export const GROUP: MapShape = { keys: { matcher: STRING, hooks: { list: ANY } }, required: ['hooks'] };

/** Each row gives the names of events, as running text, and what holds for them. */
export function eventsOf(...rows: readonly (readonly [string, EventFacts?])[]): Map<string, EventFacts> {
  return new Map(rows.flatMap(([names, facts = {}]) => words(names).map((name) => [name, facts] as const)));
}

/** Gives each type of handler the `common` fields too. */
export function handlersOf(common: MapShape['keys'], types: Readonly<Record<string, MapShape>>): Map<string, MapShape> {
  return new Map(Object.entries(types).map(([type, own]) => [type, { ...own, keys: { ...own.keys, ...common } }]));
}

/** The variables that hold the folder from which a hook's scripts are found, the one to recommend first. */
export function rootVariablesOf({ plugin, projectVariables = [] }: HookDialect): readonly string[] {
  return plugin ? [plugin.rootVariable] : projectVariables;
}

/** Each row is one event, under the names that the tools give it. */
export function eventCounterparts({ kinds }: Toolbox): string[][] {
  return COMMON_EVENTS.map((event) => kinds.flatMap(({ hooks }) => hooks?.commonEvents?.[event] ?? []));
}

/** Each row is one field, under the names that people and other tools give it. */
export const FIELD_COUNTERPARTS = [
  'command cmd run script bash exec',
  'matcher matchers match pattern tool tools',
  'hooks handlers',
  'timeout timeoutSec timeoutMs',
  'if condition when',
].map(words);
