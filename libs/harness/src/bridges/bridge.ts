import { posix } from 'node:path';
import { childOf, nameOf, parentOf, type FileConfig, type Fix, type Workspace } from '@agentlint/engine';
import { quote } from '@agentlint/syntax';
import type { KindId } from '../tool';

/** How a tool can be shown what it does not read by itself. */
export interface Bridging {
  /** The instructions that it reads in any folder. A link takes this name, and an import goes into this file. */
  readonly file: string;
  /** What it wants before the path of an import. Absent where it has no imports. */
  readonly importMark?: string;
  /** Started in a folder below with nobody to ask, it leaves such an import out, and still follows a link. */
  readonly importNeedsApproval?: true;
  readonly setting?: NameSetting;
  /** The fields with which a skill gets to run something in this tool without being asked. */
  readonly grantingFields?: readonly string[];
  /** It runs the commands that a skill's text holds. */
  readonly inlineCommand?: RegExp;
  /** It obeys the field that keeps a skill for people to start. */
  readonly keepsManualSkills?: true;
}

/** A list of further instruction files. */
export interface NameSetting {
  readonly kind: KindId;
  /** The first that exists is added to, or else the first is created. */
  readonly files: readonly [string, ...string[]];
  readonly keys: readonly string[];
  /** `below`: it holds wherever the tool is started below it. `root`: it is fit only for the root's instructions. */
  readonly reach: 'below' | 'here' | 'root';
  /** What a new list starts with, so that it takes nothing away. */
  readonly usual?: readonly string[];
}

/** A link, an import or a setting. `file` is a real path. */
export interface Bridge extends Fix {
  readonly file: string;
  readonly way: 'link' | 'import' | 'setting';
}

/** Why one way is closed, as the end of a sentence. */
export interface Obstacle {
  readonly obstacle: string;
}

export const isBridge = (option: Bridge | Obstacle): option is Bridge => 'way' in option;

/** The config's `sync` section. */
export interface SyncSettings {
  readonly links?: 'auto' | 'always' | 'never';
  readonly except?: readonly string[];
}

export const syncSettingsOf = (config: FileConfig): SyncSettings | undefined =>
  config.value('sync') as SyncSettings | undefined;

/** A bridge adds a file or widens what is sent, so a person chooses it. */
export function asFixes(options: readonly (Bridge | Obstacle)[]): Fix[] {
  return options
    .filter(isBridge)
    .map(({ title, file, edits = [], link }) => ({ title, file, edits, link, only: 'manual' }));
}

export const pathBetween = (file: string, target: string): string => posix.relative(`/${parentOf(file)}`, `/${target}`);

/** Where a new file would really lie, if one of the folders above it is a link. */
export function placeOf(path: string, workspace: Workspace): string {
  return childOf(workspace.realPath(parentOf(path)), nameOf(path));
}

/** Why nothing can be created at this path. */
export function whyTaken(path: string, workspace: Workspace): Obstacle | undefined {
  const status = workspace.status(path);
  if (status === 'unjudged') return { obstacle: `${quote(path)} is ignored, or lies outside the workspace` };
  if (workspace.realPath(path) !== placeOf(path, workspace))
    return { obstacle: `${quote(path)} is a link to something else` };
  // On Windows and macOS another letter case is the same file.
  const taken = status === 'missing' ? workspace.inOtherCase(path) : path;
  if (taken !== undefined) return { obstacle: `${quote(taken)} is in the way` };
  for (let folder = parentOf(path); folder !== ''; folder = parentOf(folder)) {
    if (workspace.isFile(folder)) return { obstacle: `${quote(folder)} is a file` };
  }
  return undefined;
}

export function linkBridge(path: string, target: string, workspace: Workspace, config: FileConfig): Bridge | Obstacle {
  const obstacle = whyTaken(path, workspace);
  if (obstacle) return obstacle;
  if (syncSettingsOf(config)?.links === 'never') return { obstacle: "it takes a link, and 'sync.links' is 'never'" };
  const file = placeOf(path, workspace);
  const link = pathBetween(file, workspace.realPath(target));
  return { way: 'link', file, link, title: `Link ${quote(file)} to ${quote(link)}` };
}
