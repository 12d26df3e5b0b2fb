import {
  childOf,
  foldersUp,
  relativePath,
  type ReferenceContext,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { addToList, lineEndOf, quote } from '@agentlint/syntax';
import { contextAtStart } from '../context/context';
import { SHARED_NAME, sharedKind, toolInstructionPaths } from '../context/kinds';
import { isFullGuide } from '../context/sizes';
import { usesTool } from '../in-use';
import type { Tool } from '../tool';
import { toolboxOf } from '../toolbox';
import {
  linkBridge,
  pathBetween,
  placeOf,
  whyTaken,
  type Bridge,
  type Bridging,
  type NameSetting,
  type Obstacle,
} from './bridge';

type Surroundings = Pick<ReferenceContext, 'workspace' | 'config'>;

/** Shorter lines, such as headings and fences, are alike by chance. */
const SHORTEST_LINE = 16;
const GENERATED =
  /^\s*(?:---[^]*?---\s*)?(?:#.*\s*)?(?:<!--|\/\/|#|>)[^\n]*\b(?:generated (?:by|from)|auto-?generated|do not edit)\b/i;

/** The ways to show a tool the instructions that it misses. Those that survive a Windows clone come first. */
export function instructionBridges(source: SourceFile, tool: Tool, context: Surroundings): (Bridge | Obstacle)[] {
  const { workspace, config } = context;
  const { bridging } = tool;
  if (!bridging) return [];
  const own = childOf(source.root, bridging.file);
  const rival = own === source.path ? undefined : rivalOf(source, tool, workspace);
  const shadow = contextAtStart(tool.id, source.root, workspace).shadowed.find(({ file }) => file === source.path);
  if (own === source.path) return [{ obstacle: shadow?.reason ?? 'the files above it leave it no room' }];
  if (rival) return [rival];
  return [
    ...(bridging.importMark ? [importBridge(own, source, bridging, workspace)] : []),
    ...(bridging.setting ? settingBridges(source, tool, bridging.setting, context) : []),
    linkBridge(own, source.path, workspace, config),
  ];
}

/** A file with more than headings and imports. */
export const hasOwnWords = ({ text }: SourceFile): boolean => /^[ \t]*[^\s#@]/m.test(text);

function linesOf({ text }: SourceFile): Set<string> {
  const lines = text.split('\n').map((line) => line.trim());
  return new Set(lines.filter((line) => line.length >= SHORTEST_LINE && !line.startsWith('#')));
}

/** What the tool reads in place of the source. Only a short addition to an AGENTS.md is none: it would get both. */
function rivalOf(source: SourceFile, tool: Tool, workspace: Workspace): Obstacle | undefined {
  const toolbox = toolboxOf(workspace);
  const toolFiles = toolbox.derive(toolInstructionPaths).map(({ path }) => childOf(source.root, path));
  const loaded = contextAtStart(tool.id, source.root, workspace).files.filter(({ folder }) => folder === source.root);
  const guides = loaded.filter(({ file, importedBy }) => toolFiles.includes(importedBy ?? file));
  const files = guides
    .flatMap(({ file }) => workspace.open(file, toolbox.derive(sharedKind).id) ?? [])
    .filter(hasOwnWords);
  const theirs = source.derive(linesOf);
  const copy = files.find((file) => {
    const mine = file.derive(linesOf);
    const alike = [...mine].filter((line) => theirs.has(line)).length;
    return alike > 0 && alike * 2 >= Math.min(mine.size, theirs.size);
  });
  if (copy) return { obstacle: `${quote(copy.path)} is a copy that differs, so merge the two` };
  const isShared = source.name === SHARED_NAME && !toolFiles.includes(source.realPath);
  const bytes = guides.reduce((sum, guide) => sum + guide.bytes, 0);
  const isRival = files[0] && (!isShared || isFullGuide(bytes, Buffer.byteLength(source.text)));
  return isRival
    ? { obstacle: `${quote(guides[0]?.file ?? '')} is a guide of its own, and the two differ` }
    : undefined;
}

/** Why a line cannot be added to this file, which exists. */
function whyFixed(path: string, file: SourceFile | undefined, workspace: Workspace): Obstacle | undefined {
  if (workspace.realPath(path) !== placeOf(path, workspace)) return whyTaken(path, workspace);
  if (file?.encoding !== 'utf-8') return { obstacle: `${quote(path)} cannot be read as UTF-8 text` };
  return GENERATED.test(file.text.slice(0, 1000)) ? { obstacle: `${quote(path)} is generated` } : undefined;
}

function importBridge(
  path: string,
  source: SourceFile,
  { importMark }: Bridging,
  workspace: Workspace,
): Bridge | Obstacle {
  // The real file, since on Windows a link to it may be a text file.
  const target = pathBetween(path, source.realPath);
  const line = `${target.startsWith('../') ? '@' : importMark}${target}`;
  const bridge = { way: 'import', file: placeOf(path, workspace) } as const;
  if (!workspace.isFile(path)) {
    const edits = [{ start: 0, end: 0, text: line + lineEndOf(source.text) }];
    return whyTaken(path, workspace) ?? { ...bridge, edits, title: `Create ${quote(path)} with ${quote(line)}` };
  }
  const file = workspace.open(path, toolboxOf(workspace).derive(sharedKind).id);
  const text = file?.text ?? '';
  // Below the frontmatter and the title, where no fence or comment can be open.
  const head = /^(?:---[ \t]*\r?\n[^]*?\n---[ \t]*(?:\r?\n|$))?(?:\s*# .*(?:\r?\n|$))?/.exec(text)?.[0] ?? '';
  const end = lineEndOf(text);
  const before = head === '' ? '' : end.repeat(head.endsWith('\n') ? 1 : 2);
  const after = end.repeat(/^[ \t]*(?:\r?\n|$)/.test(text.slice(head.length)) ? 1 : 2);
  const edits = [{ start: head.length, end: head.length, text: before + line + after }];
  return whyFixed(path, file, workspace) ?? { ...bridge, edits, title: `Add ${quote(line)} to ${quote(path)}` };
}

/** The highest folder first, where one entry serves all the files of that name. */
function settingBridges(
  source: SourceFile,
  tool: Tool,
  setting: NameSetting,
  context: Surroundings,
): (Bridge | Obstacle)[] {
  const { workspace, config } = context;
  const name = relativePath(source.root, source.path);
  if (setting.reach === 'root' ? source.root !== '' : name.includes('/')) return [];
  const above = setting.reach === 'below' ? foldersUp(source.root).slice(1).reverse() : [];
  return [...above.filter((folder) => usesTool(tool.id, folder, workspace, config.platforms)), source.root].map(
    (folder) => settingBridge(folder, name, setting, workspace),
  );
}

function settingBridge(folder: string, name: string, setting: NameSetting, workspace: Workspace): Bridge | Obstacle {
  const { kind, files, keys, usual = [] } = setting;
  const existing = files.map((one) => childOf(folder, one)).find((one) => workspace.isFile(one));
  const path = existing ?? childOf(folder, files[0]);
  const file = existing === undefined ? undefined : workspace.open(path, kind, folder);
  const obstacle = existing === undefined ? whyTaken(path, workspace) : whyFixed(path, file, workspace);
  if (obstacle) return obstacle;
  const syntax = toolboxOf(workspace).kind(kind).syntax === 'toml' ? 'toml' : 'json';
  const edits = addToList(file?.text ?? '', syntax, keys, name, usual);
  if (!edits) return { obstacle: `${quote(path)} does not parse, or its ${quote(keys.join('.'))} is of no use` };
  const title = `Add ${quote(name)} to ${quote(keys.join('.'))} in ${quote(path)}`;
  return { way: 'setting', file: placeOf(path, workspace), edits, title };
}
