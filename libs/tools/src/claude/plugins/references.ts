import {
  childOf,
  isWithin,
  nameOf,
  relativePath,
  resolvePath,
  type Reference,
  type Workspace,
} from '@agentlint/engine';
import { entryOf, stringAt, valueAt, type Entry, type Node, type StringNode } from '@agentlint/syntax';
import { componentFaultOf, componentPathsOf, faultOf, manifestsOf, type ComponentPath } from './manifests';
import { MANIFEST } from './scope';
import { COMPONENT_KEYS, REPLACED_FOLDERS } from './shapes';

export interface DeadPath {
  readonly node: StringNode;
  /** As it should be written. */
  readonly nearest: string | undefined;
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
export const missingComponents: Reference<(DeadPath & ComponentPath)[]> = ({ file, workspace }) =>
  file.derive(manifestsOf).flatMap((manifest) => {
    const { root } = manifest;
    if (root === undefined) return [];
    return componentPathsOf(manifest).flatMap((component) => {
      const path = resolvePath(root, component.node.value);
      if (componentFaultOf(component) || !isMissing(path, workspace)) return [];
      // Where the whole plugin is missing, that is the one mistake.
      if (manifest.isEntry && workspace.status(root) !== 'folder') return [];
      return { ...component, nearest: writtenFrom(root, workspace.nearest(path)) };
    });
  });

/** The component paths and sources that lack only their `./`. */
export const foundWithoutPrefix: Reference<Set<Node>> = ({ file, workspace }) => {
  const found = new Set<Node>();
  const add = (root: string | undefined, node: StringNode | undefined): void => {
    if (root === undefined || !node?.value || faultOf(node.value) !== 'unprefixed') return;
    const status = workspace.status(resolvePath(root, node.value));
    if (status === 'file' || status === 'folder') found.add(node);
  };
  for (const manifest of file.derive(manifestsOf)) {
    for (const { node } of componentPathsOf(manifest)) add(manifest.root, node);
    if (manifest.isEntry) add(file.root, stringAt(manifest.node, 'source'));
  }
  return found;
};

/** The entries whose folder does not exist. */
export const missingSources: Reference<DeadPath[]> = ({ file, workspace }) =>
  file.derive(manifestsOf).flatMap(({ node: entry, root }) => {
    const node = stringAt(entry, 'source');
    if (!node || root === undefined || sourceFaultOf(file.data, node.value) || !isMissing(root, workspace)) return [];
    const usual = childOf(file.root, `plugins/${nameOf(root)}`);
    const nearest = workspace.status(usual) === 'folder' ? usual : workspace.nearest(root);
    return { node, nearest: writtenFrom(file.root, nearest) };
  });

/** Why Claude Code refuses an entry's source as it is written. */
export function sourceFaultOf(marketplace: Node | undefined, source: string): ReturnType<typeof faultOf> {
  if (source.split(/[\\/]/).includes('..')) return 'outside';
  const fault = faultOf(source);
  const isBareName = /^[^:]+$/.test(source) && stringAt(marketplace, 'metadata', 'pluginRoot') !== undefined;
  return fault === 'unprefixed' && (source === '.' || isBareName) ? undefined : fault;
}

/** The `strict: false` of each entry that declares components although its plugin has a manifest. */
export const conflictingEntries: Reference<{ strict: Node; key: string }[]> = ({ file, workspace }) =>
  file.derive(manifestsOf).flatMap(({ node, root }) => {
    const strict = valueAt(node, 'strict');
    if (strict?.type !== 'boolean' || strict.value || root === undefined) return [];
    const key = COMPONENT_KEYS.find((one) => entryOf(node, one));
    return key !== undefined && workspace.isFile(childOf(root, MANIFEST)) ? { strict, key } : [];
  });

/** The keys that switch off a default folder which holds components, with one of the files that are lost. */
export const replacedFolders: Reference<{ entry: Entry; folder: string; lost: string }[]> = ({ file, workspace }) =>
  file.derive(manifestsOf).flatMap((manifest) =>
    Object.entries(REPLACED_FOLDERS).flatMap(([key, folder]) => {
      const entry = entryOf(manifest.node, key);
      if (!entry) return [];
      const listed = componentPathsOf(manifest).filter((one) => one.key === key);
      const paths = listed.map(({ node }) => resolvePath('', node.value));
      if (listed.some(componentFaultOf) || paths.some((path) => path === '' || isWithin(path, folder))) return [];
      if (paths.some((path) => workspace.status(childOf(file.root, path)) === 'missing')) return [];
      const lost = workspace.firstMatch(childOf(file.root, folder), ['**/!(README).md']);
      return lost === undefined ? [] : { entry, folder, lost: relativePath(file.root, lost) };
    }),
  );

/** Whether this is a plugin.json at the plugin's root, with none where Claude Code looks. */
export const isOnlyManifest: Reference<boolean> = ({ file, workspace }) =>
  file.folder === file.root && !workspace.isFile(childOf(file.root, MANIFEST));
