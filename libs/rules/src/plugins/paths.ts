import {
  childOf,
  isWithin,
  nameOf,
  relativePath,
  resolvePath,
  type Reference,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import type { ComponentPath, Manifest, PathObjection } from '@agentlint/harness/plugins/dialects';
import { manifestsOf } from '@agentlint/harness/plugins/manifests';
import { formatOf } from '@agentlint/harness/plugins/objections';
import { entryOf, type Entry, type Node } from '@agentlint/syntax';

export interface WrittenPath extends ComponentPath {
  readonly manifest: Manifest;
  /** Why the tool refuses it before looking it up. */
  readonly objection: PathObjection | undefined;
}

export interface DeadPath extends WrittenPath {
  /** As it should be written. */
  readonly nearest: string | undefined;
  /** It is the usual folder of components that the plugin does not have. */
  readonly isBoilerplate?: boolean;
}

export function componentPathsOf(file: SourceFile): WrittenPath[] {
  const dialect = formatOf(file).manifest;
  if (!dialect) return [];
  return file
    .derive(manifestsOf)
    .flatMap((manifest) =>
      dialect.pathsOf(manifest).map((path) => ({ ...path, manifest, objection: dialect.objectionToPath(path) })),
    );
}

/** The entries of a marketplace whose source is a path. */
export function sourcesOf(file: SourceFile): WrittenPath[] {
  const dialect = formatOf(file).marketplace;
  if (!dialect) return [];
  return file.derive(manifestsOf).flatMap((manifest) => {
    const node = dialect.sourceOf(manifest.node);
    return node ? { key: 'source', node, manifest, objection: dialect.objectionToSource(node.value, file.data) } : [];
  });
}

/** A submodule that is not checked out looks like a missing folder. */
function isMissing(path: string, workspace: Workspace): boolean {
  if (workspace.status(path) !== 'missing') return false;
  const modules = workspace.read('.gitmodules')?.matchAll(/^[ \t]*path[ \t]*=(.+)$/gm) ?? [];
  return ![...modules].some(([, folder = '']) => isWithin(path, folder.trim()));
}

const writtenFrom = (root: string, path: string | undefined): string | undefined =>
  path !== undefined && isWithin(path, root) ? `./${relativePath(root, path)}` : undefined;

/** The well-formed component paths that lead nowhere. */
export const missingComponents: Reference<DeadPath[]> = ({ file, workspace }) =>
  file.derive(componentPathsOf).flatMap((component) => {
    const { root, isEntry } = component.manifest;
    if (root === undefined || component.objection) return [];
    const path = resolvePath(root, component.node.value);
    // Where the whole plugin is missing, that is the one mistake.
    if (!isMissing(path, workspace) || (isEntry && workspace.status(root) !== 'folder')) return [];
    const pattern = formatOf(file).manifest?.optionalFolders?.[component.key];
    const isBoilerplate =
      pattern !== undefined && path === childOf(root, component.key) && !workspace.firstMatch(root, [pattern]);
    return { ...component, isBoilerplate, nearest: writtenFrom(root, workspace.nearest(path)) };
  });

/** The component paths and sources that lack only their `./`. */
export const foundWithoutPrefix: Reference<Set<Node>> = ({ file, workspace }) => {
  const isFound = (root: string | undefined, { node, objection }: WrittenPath): boolean =>
    root !== undefined &&
    node.value !== '' &&
    objection?.lacksPrefix === true &&
    ['file', 'folder'].includes(workspace.status(resolvePath(root, node.value)));
  const components = file.derive(componentPathsOf).filter((path) => isFound(path.manifest.root, path));
  const sources = file.derive(sourcesOf).filter((path) => isFound(file.root, path));
  return new Set([...components, ...sources].map(({ node }) => node));
};

/** The entries whose folder does not exist. */
export const missingSources: Reference<DeadPath[]> = ({ file, workspace }) =>
  file.derive(sourcesOf).flatMap((source) => {
    const { root } = source.manifest;
    if (root === undefined || source.objection || !isMissing(root, workspace)) return [];
    const usual = childOf(file.root, `plugins/${nameOf(root)}`);
    const nearest = workspace.status(usual) === 'folder' ? usual : workspace.nearest(root);
    return { ...source, nearest: writtenFrom(file.root, nearest) };
  });

/** The keys that switch off a default folder which holds components, with one of the files that are lost. */
export const replacedFolders: Reference<{ entry: Entry; folder: string; lost: string }[]> = ({ file, workspace }) =>
  Object.entries(formatOf(file).manifest?.replacedFolders ?? {}).flatMap(([key, [folder, pattern]]) => {
    const entry = entryOf(file.data, key);
    if (!entry || !['string', 'list', 'map'].includes(entry.value.type)) return [];
    const listed = file.derive(componentPathsOf).filter((one) => one.key === key);
    const paths = listed.map(({ node }) => resolvePath('', node.value));
    if (listed.some((one) => one.objection) || paths.some((path) => path === '' || isWithin(path, folder))) return [];
    if (paths.some((path) => workspace.status(childOf(file.root, path)) === 'missing')) return [];
    const lost = workspace.firstMatch(childOf(file.root, folder), [pattern]);
    return lost === undefined ? [] : { entry, folder, lost: relativePath(file.root, lost) };
  });
