import type { SourceFile } from '@agentlint/engine';
import { entriesOf, entryOf, itemsOf, stringAt, valueAt, type Entry, type MapNode, type Node } from '@agentlint/syntax';
import { isHarnessKind, toolNameOf } from '../toolbox';
import { compareVersions, versionOf } from '../versions';
import type { HookDialect, HookTable } from './dialects';

export interface HookEvent {
  readonly entry: Entry;
  readonly table: MapNode;
}

/** What holds a matcher. Where a dialect has no groups, that is the handler itself. */
export interface HookGroup {
  readonly event: string;
  readonly node: MapNode;
  readonly isHandler: boolean;
}

export interface HookHandler {
  readonly event: string;
  readonly node: MapNode;
  readonly group: MapNode;
  /** As written, or the tool's default. */
  readonly type: string | undefined;
  readonly root: string | undefined;
}

/** Something that stands where the tool expects another level of the structure. */
export interface Misplaced {
  readonly event: string;
  readonly node: Node;
  readonly expected: 'list' | 'group' | 'handler';
}

/** The hooks of one file, whichever tool reads it. */
export interface Hooks {
  readonly dialect: HookDialect;
  readonly inPlugin: boolean;
  readonly tables: readonly HookTable[];
  readonly events: readonly HookEvent[];
  readonly groups: readonly HookGroup[];
  readonly handlers: readonly HookHandler[];
  readonly misplaced: readonly Misplaced[];
}

type Draft = { [Key in keyof Hooks]: Hooks[Key] extends readonly (infer Item)[] ? Item[] : Hooks[Key] };

const NO_HOOKS: Hooks = emptyHooks({ events: new Map(), handlers: new Map(), timeoutUnit: 'seconds' }, []);

/** Few skills and agents have any. */
export function mayHaveHooks(file: SourceFile): boolean {
  return file.syntax !== 'markdown' || entryOf(file.data, 'hooks') !== undefined;
}

/** Empty for a kind of file that holds no hooks. */
export function hooksOf(file: SourceFile): Hooks {
  return mayHaveHooks(file) ? file.derive(readHooks) : NO_HOOKS;
}

/** The name, for a message, of what runs the file's hooks. */
export function clientOf(file: SourceFile): string {
  return hooksOf(file).dialect.client ?? toolNameOf(file);
}

/** The version that the team uses, if it is too old to have this event, type or field. */
export function versionLacking(file: SourceFile, name: string): string | undefined {
  const version = versionOf(file);
  const until = version && hooksOf(file).dialect.lackedUntil?.get(name);
  return until && compareVersions(version, until) <= 0 ? version : undefined;
}

function emptyHooks(dialect: HookDialect, tables: HookTable[]): Draft {
  return {
    dialect,
    inPlugin: dialect.plugin !== undefined,
    tables,
    events: [],
    groups: [],
    handlers: [],
    misplaced: [],
  };
}

function readHooks(file: SourceFile): Hooks {
  const dialect = isHarnessKind(file.definition) ? file.definition.hooks : undefined;
  if (!dialect) return NO_HOOKS;
  const hooks = emptyHooks(dialect, (dialect.tablesOf ?? topLevelTable)(file));
  for (const { node: table, root } of hooks.tables) {
    if (table.type !== 'map' || wrapsEvents(table)) continue;
    for (const entry of table.entries) {
      if (dialect.otherKeys?.includes(entry.key)) continue;
      hooks.events.push({ entry, table });
      if (entry.value.type !== 'list') hooks.misplaced.push({ event: entry.key, node: entry.value, expected: 'list' });
      for (const item of itemsOf(entry.value)) readItem(hooks, entry.key, item, root);
    }
  }
  return hooks;
}

/** Whether the events are one level too deep, under a second `hooks` key. */
export function wrapsEvents(table: Node): boolean {
  return valueAt(table, 'hooks')?.type === 'map';
}

export function topLevelTable(file: SourceFile): HookTable[] {
  const node = valueAt(file.data, 'hooks');
  // In YAML, a key with nothing after it is a placeholder.
  return node && !(node.type === 'null' && file.syntax === 'markdown') ? [{ node, root: file.root }] : [];
}

function readItem(hooks: Draft, event: string, item: Node, root: string | undefined): void {
  const { dialect, misplaced } = hooks;
  const nested = entryOf(item, 'hooks') !== undefined;
  const flat = dialect.group === undefined || (dialect.groupIsOptional === true && !nested);
  if (item.type !== 'map' || (flat ? nested && !looksLikeHandler(item) : !nested && looksLikeHandler(item))) {
    misplaced.push({ event, node: item, expected: flat ? 'handler' : 'group' });
    return;
  }
  hooks.groups.push({ event, node: item, isHandler: flat });
  for (const node of flat ? [item] : itemsOf(valueAt(item, 'hooks'))) {
    if (node.type !== 'map') misplaced.push({ event, node, expected: 'handler' });
    else {
      const type = entryOf(node, 'type') ? stringAt(node, 'type')?.value : dialect.defaultType;
      hooks.handlers.push({ event, node, group: item, type, root });
    }
  }
}

function looksLikeHandler(node: Node): boolean {
  return entriesOf(node).some(({ key }) => key === 'type' || key === 'command' || key === 'prompt' || key === 'url');
}
