import { leavesWorkspace, resolvePath, type SourceFile } from '@agentlint/engine';
import { entriesOf, entryOf, itemsOf, stringAt, valueAt, type Entry, type MapNode, type Node } from '@agentlint/syntax';
import { CLAUDE_HOOKS, CODEX_HOOKS, CURSOR_HOOKS, GEMINI_HOOKS, type HookDialect } from './dialects';

const DIALECTS: Readonly<Record<string, HookDialect>> = {
  'claude-settings': CLAUDE_HOOKS,
  'claude-agent': CLAUDE_HOOKS,
  'claude-skill': CLAUDE_HOOKS,
  'claude-command': CLAUDE_HOOKS,
  'plugin-hooks': CLAUDE_HOOKS,
  'plugin-manifest': CLAUDE_HOOKS,
  'plugin-marketplace': CLAUDE_HOOKS,
  'plugin-skill': CLAUDE_HOOKS,
  'plugin-command': CLAUDE_HOOKS,
  'codex-hooks': CODEX_HOOKS,
  'codex-config': CODEX_HOOKS,
  'cursor-hooks': CURSOR_HOOKS,
  'gemini-settings': GEMINI_HOOKS,
};

export const HOOK_KINDS = Object.keys(DIALECTS);
export const CLAUDE_HOOK_KINDS = HOOK_KINDS.filter((kind) => DIALECTS[kind] === CLAUDE_HOOKS);

/** What stands under a `hooks` key: if all is well, a map of events. */
export interface HookTable {
  readonly node: Node;
  /** The root of the project or plugin. Undefined for a plugin that is fetched from elsewhere. */
  readonly root: string | undefined;
}

export interface HookEvent {
  readonly entry: Entry;
  readonly table: MapNode;
}

/** What holds a matcher. In Cursor that is the handler itself. */
export interface HookGroup {
  readonly event: string;
  readonly node: MapNode;
}

export interface HookHandler extends HookGroup {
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

const NO_HOOKS: Hooks = emptyHooks(CLAUDE_HOOKS, false, []);

/** Few skills and agents have any. */
export function mayHaveHooks(file: SourceFile): boolean {
  return file.syntax !== 'markdown' || entryOf(file.data, 'hooks') !== undefined;
}

export function hooksOf(file: SourceFile): Hooks {
  return mayHaveHooks(file) ? file.derive(readHooks) : NO_HOOKS;
}

function emptyHooks(dialect: HookDialect, inPlugin: boolean, tables: HookTable[]): Draft {
  return { dialect, inPlugin, tables, events: [], groups: [], handlers: [], misplaced: [] };
}

function readHooks(file: SourceFile): Hooks {
  const hooks = emptyHooks(DIALECTS[file.kind] ?? CLAUDE_HOOKS, file.kind.startsWith('plugin-'), tablesOf(file));
  for (const { node: table, root } of hooks.tables) {
    if (table.type !== 'map' || wrapsEvents(table)) continue;
    for (const entry of table.entries) {
      if (hooks.dialect.otherKeys.includes(entry.key)) continue;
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

function tablesOf(file: SourceFile): HookTable[] {
  if (file.kind === 'plugin-manifest') return inlineTables(file.data, file.root);
  if (file.kind === 'plugin-marketplace') {
    return itemsOf(valueAt(file.data, 'plugins')).flatMap((entry) => inlineTables(entry, localRootOf(file, entry)));
  }
  const node = valueAt(file.data, 'hooks');
  // In YAML, a key with nothing after it is a placeholder.
  return node && !(node.type === 'null' && file.syntax === 'markdown') ? [{ node, root: file.root }] : [];
}

function inlineTables(manifest: Node | undefined, root: string | undefined): HookTable[] {
  const value = valueAt(manifest, 'hooks');
  const nodes = value?.type === 'map' ? [value] : itemsOf(value).filter((item) => item.type === 'map');
  return nodes.map((node) => ({ node, root }));
}

function localRootOf(marketplace: SourceFile, entry: Node): string | undefined {
  const source = stringAt(entry, 'source')?.value;
  const root = source?.startsWith('.') ? resolvePath(marketplace.root, source) : undefined;
  return root === undefined || leavesWorkspace(root) ? undefined : root;
}

function readItem(hooks: Draft, event: string, item: Node, root: string | undefined): void {
  const { dialect, misplaced } = hooks;
  const flat = dialect.group === undefined;
  const nested = entryOf(item, 'hooks') !== undefined;
  if (item.type !== 'map' || (flat ? nested && !looksLikeHandler(item) : !nested && looksLikeHandler(item))) {
    misplaced.push({ event, node: item, expected: flat ? 'handler' : 'group' });
    return;
  }
  hooks.groups.push({ event, node: item });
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
