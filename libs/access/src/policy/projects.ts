// Which starting folders an entry is about.
import {
  childOf,
  globToRegExp,
  isLiteralGlob,
  isWithin,
  MANIFESTS,
  relativePath,
  testInputAround,
  type Workspace,
} from '@agentlint/engine';
import { jsonAt, projectAround } from '@agentlint/harness';
import { spelledOut } from '@agentlint/harness/model/places';
import { quote, stringAt, stringsOf, valueAt } from '@agentlint/syntax';
import type { Entry } from './entries';

export function manifestOf(folder: string, workspace: Workspace): string | undefined {
  return MANIFESTS.map((name) => childOf(folder, name)).find((path) => workspace.isFile(path));
}

export const selectsProjects = ({ tags, folders }: Entry): boolean => tags !== undefined || folders !== undefined;

/** A wildcard does not match a folder whose name starts with a dot, such as a tool's own. */
export function matchesFolder(pattern: string, path: string): boolean {
  if (pattern === path) return true;
  const dotFolders = (text: string): number => text.match(/(?:^|[/{,])\./g)?.length ?? 0;
  const isDeeper = !pattern.endsWith('/**') || path !== pattern.slice(0, -3);
  return path !== '' && isDeeper && dotFolders(path) <= dotFolders(pattern) && globToRegExp(pattern).test(path);
}

/** `**` reaches only projects, or it would take every folder of their source for one. */
function isInFolders({ layer, folders }: Entry, folder: string, workspace: Workspace): boolean {
  if (!folders) return true;
  const path = relativePath(layer.folder, folder);
  const deciding = folders.findLast(
    (one) =>
      matchesFolder(one.replace(/^!/, ''), path) &&
      (one.startsWith('!') || !one.includes('**') || manifestOf(folder, workspace) !== undefined),
  );
  return deciding !== undefined && !deciding.startsWith('!');
}

/** Whether the folder is one of the entry's starting folders. */
export function isAbout(entry: Entry, folder: string, workspace: Workspace): boolean {
  if (!selectsProjects(entry)) return folder === entry.layer.folder;
  if (!isWithin(folder, entry.layer.folder) || !isInFolders(entry, folder, workspace)) return false;
  if (!entry.tags) return true;
  if (manifestOf(folder, workspace) === undefined)
    return workspace.taggedInGraph(entry.tags, 'without-manifest').includes(folder);
  // The inputs of a task must hold for the tags that it has yet to get.
  return workspace.hasTag(folder, projectAround(folder, workspace).tags, entry.tags) || workspace.isGraphPending;
}

/** The starting folders that have no manifest for a finding to stand on. */
export function foldersWithoutManifest(entry: Entry, workspace: Workspace): string[] {
  const { layer, tags, folders = [] } = entry;
  const named = tags
    ? workspace.taggedInGraph(tags, 'without-manifest')
    : folders.filter((one) => !/^!|\*\*/.test(one)).flatMap((one) => foldersMatching(layer.folder, one, workspace));
  return [...new Set(named)].filter(
    (folder) =>
      manifestOf(folder, workspace) === undefined &&
      workspace.status(folder) === 'folder' &&
      isAbout(entry, folder, workspace),
  );
}

/** For a pattern without `**`. A literal name is listed whether it exists or not. */
export function foldersMatching(top: string, pattern: string, workspace: Workspace): string[] {
  const step = (found: readonly string[], segment: string): string[] =>
    found.flatMap((folder) => {
      if (isLiteralGlob(segment)) return [childOf(folder, segment)];
      const names = workspace.subfolders(folder).filter((name) => matchesFolder(segment, name));
      return names.filter((name) => testInputAround(name) === undefined).map((name) => childOf(folder, name));
    });
  return spelledOut(pattern).flatMap((one) => one.split('/').filter(Boolean).reduce(step, [top]));
}

/** For a message. */
export function nameOfProject(folder: string, workspace: Workspace): string {
  const [project, npm] = MANIFESTS.map((name) => jsonAt(childOf(folder, name), workspace));
  const name = (stringAt(project, 'name') ?? stringAt(npm, 'nx', 'name') ?? stringAt(npm, 'name'))?.value;
  if (folder === '') return name ? `${quote(name)} at the workspace root` : 'the workspace root';
  return name && name !== folder ? `${quote(name)} (${folder})` : quote(folder);
}

export function tagsIn(manifest: string, workspace: Workspace): string[] {
  const data = jsonAt(manifest, workspace);
  const tags = manifest.endsWith('project.json') ? valueAt(data, 'tags') : valueAt(data, 'nx', 'tags');
  return stringsOf(tags).map(({ value }) => value);
}
