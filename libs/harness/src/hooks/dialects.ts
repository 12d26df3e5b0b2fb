import type { SourceFile } from '@agentlint/engine';
import type { Node } from '@agentlint/syntax';
import type { Fact } from '../fact';
import type { Call } from '../model/calls';
import { ANY, STRING, words, type MapShape } from '../shape';
import type { Toolbox } from '../toolbox';
import type { MatcherDialect } from './matchers';

export interface EventFacts {
  /** What a matcher is compared with. Absent where the list is open or not known. `file-names` are taken literally. */
  readonly matches?: 'tool' | 'nothing' | 'file-names' | readonly string[];
  /** It announces calls of this one sort. The matcher is compared with the command, or else with the tool. */
  readonly announces?: Call['action'];
  /** The handler types that run on it. Absent where all do, or where that is not known. */
  readonly types?: readonly string[];
  /** Where its matchers are not read as those of the dialect's other events. */
  readonly matchers?: MatcherDialect;
  /** Where the input names the tool otherwise than the dialect's other events do. */
  readonly callFields?: CallFields;
  /** Its hooks decide on permissions, so a broken one costs `invalid-guard-hook`. */
  readonly guards?: true;
  /** A script that cannot be started counts as a block, as do all statuses above 1. */
  readonly failsClosed?: true;
  /** Which exit status of a hook stops the call or prompt that the event announces. */
  readonly blockedBy?: 'status-2' | 'any-failure';
}

/** The fields of a hook's input that hold a call's tool and its arguments. */
export interface CallFields {
  readonly name: string;
  readonly args: string;
}

export const USUAL_CALL_FIELDS: CallFields = { name: 'tool_name', args: 'tool_input' };

/** A decision that a hook prints in a form which the tool does not read. */
export interface IgnoredAnswer {
  readonly written: RegExp;
  /** Code that holds this has the right form too. */
  readonly unless: RegExp;
  readonly fact: string;
  readonly help: string;
}

/** The top level of a file that is there for hooks alone. */
export interface HooksFile {
  /** Keys that will do in place of `hooks`. */
  readonly alternatives?: readonly string[];
  readonly mayBeEmpty?: true;
  /** Without `others`, the tool rejects the file for any further key. */
  readonly shape?: MapShape;
  /** The only value that `version` may have. */
  readonly version?: number | string;
  /** What to write under `hooks`, if that is no map of events. */
  readonly sample?: string;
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
  /** The program that the matchers, input and variables are known of, where the tool has several. */
  readonly client?: string;
  /** By `type`. */
  readonly handlers: ReadonlyMap<string, MapShape>;
  readonly timeoutUnit: 'seconds' | 'milliseconds';
  /** Its names for the common events, so that one tool's name is recognised in another's file. */
  readonly commonEvents?: Readonly<Partial<Record<(typeof COMMON_EVENTS)[number], string>>>;
  /** Keys beside the events that are no events. */
  readonly otherKeys?: readonly string[];
  /** Absent where handlers stand directly in the event's list. */
  readonly group?: MapShape;
  /** Handlers may stand directly in the event's list too. */
  readonly groupIsOptional?: true;
  readonly matchers?: MatcherDialect;
  readonly defaultType?: string;
  /** The fields of a handler for which the tool rejects other numbers. */
  readonly numbers?: Readonly<Record<string, 'positive' | 'positive-whole' | 'whole'>>;
  /** The events, types and fields that older versions lack, each with the newest version that was seen without it. */
  readonly lackedUntil?: ReadonlyMap<string, string>;
  /** The fields that hold a POSIX command line, of which the first present is run. By default `command`. */
  readonly commandKeys?: readonly string[];
  /** Further fields that will do in place of a command line. */
  readonly otherCommandKeys?: readonly string[];
  /** The field that names the program for `argumentsKey`, if that is not the command's. It excludes a command line. */
  readonly programKey?: string;
  /** The field that sets the working folder, from the project's root. */
  readonly folderKey?: string;
  /** Commands run in the session's current folder, which need not be the project's root. */
  readonly followsSession?: true;
  /** Commands go to /bin/sh, and not to Bash or the user's shell. */
  readonly usesPlainShell?: true;
  /** It runs a script at a relative path that lacks the execute bit. */
  readonly forgivesRunBit?: true;
  /** Status 2 blocks only together with a reason on standard error. */
  readonly needsReason?: true;
  readonly callFields?: CallFields;
  readonly ignoredAnswers?: readonly IgnoredAnswer[];
  /** Present where it is known which variables a hook gets. `unset` are those that people expect of this tool alone. */
  readonly variables?: { readonly unset?: readonly string[]; readonly onlyInArguments?: RegExp };
  /** Matches the placeholders that the tool replaces in a command line itself, whatever quotes they stand in. */
  readonly replaces?: Fact<RegExp | undefined>;
  /** The field that lists a command's arguments. With it, the command is started without a shell. */
  readonly argumentsKey?: string;
  /** Variables that hold the project's folder, the tool's own first. */
  readonly projectVariables?: readonly string[];
  /** The tool quotes their values itself. */
  readonly quotesVariables?: true;
  /** Present where the hooks are a plugin's, and so run in a project that is not in this workspace. */
  readonly plugin?: { readonly rootVariable: string; readonly otherFolderVariables?: readonly string[] };
  /** Present where the file is there for hooks alone, and so needs a `hooks` key or one of its `alternatives`. */
  readonly ownFile?: HooksFile;
  /** The field with which a handler narrows its matcher, and whether a call made by one tool meets that. */
  readonly condition?: { readonly key: string; holds(text: string, tool: string, call: Call, folder: string): boolean };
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

/** The variables that hold a folder: the project's, and a plugin's. */
export function folderVariablesOf({ plugin, projectVariables = [] }: HookDialect): readonly string[] {
  return plugin ? [...projectVariables, plugin.rootVariable, ...(plugin.otherFolderVariables ?? [])] : projectVariables;
}

/** How a command names the folder from which its scripts are found. */
export function rootExpressionOf(dialect: HookDialect): string {
  return `"$${rootVariablesOf(dialect)[0] ?? '(git rev-parse --show-toplevel)'}"`;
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
  'timeoutSec timeout timeoutMs timeout_ms',
  'if condition when',
].map(words);

export const NUMBER_FORMS = {
  positive: { words: 'a number above 0', fits: (value: number): boolean => value > 0 },
  'positive-whole': {
    words: 'a whole number above 0',
    fits: (value: number): boolean => value > 0 && Number.isInteger(value),
  },
  whole: {
    words: 'a whole number, 0 or more',
    fits: (value: number): boolean => value >= 0 && Number.isInteger(value),
  },
};
