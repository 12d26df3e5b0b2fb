import {
  childOf,
  escapeGlob,
  isWithin,
  leavesWorkspace,
  relativePath,
  resolvePath,
  type Area,
  type Scope,
  type Workspace,
} from '@agentlint/engine';
import { stringsOf, valueAt, type Node } from '@agentlint/syntax';
import { jsonAt } from '../projects';
import type { KindId, ToolFile } from '../tool';

/** A manifest key that names further files: their kind, how a file's path ends, and what to take from a folder. */
export interface Declared {
  readonly key: string;
  readonly kind: KindId;
  readonly extension: string;
  readonly inFolder?: readonly string[];
}

export function declaredAreas(root: string, manifest: Node | undefined, declared: readonly Declared[]): Area[] {
  return declared.flatMap(({ key, kind, extension, inFolder = [] }) => {
    const patterns = stringsOf(valueAt(manifest, key)).flatMap(({ value }) => {
      const path = resolvePath(root, value);
      if (!isWithin(path, root) || leavesWorkspace(path)) return [];
      const literal = escapeGlob(relativePath(root, path));
      return path !== root && path.endsWith(extension) ? [literal] : inFolder.map((one) => childOf(literal, one));
    });
    return patterns.length > 0 ? [{ root, kind, patterns }] : [];
  });
}

/** A scope that opens in each folder that holds this manifest, even a broken one. */
export function manifestScope(
  id: string,
  path: string,
  areasOf: (root: string, manifest: Node | undefined, workspace: Workspace) => Area[],
): Scope {
  return {
    id,
    markers: [path],
    open(folder, workspace) {
      const manifest = childOf(folder, path);
      return workspace.isFile(manifest) ? areasOf(folder, jsonAt(manifest, workspace), workspace) : [];
    },
  };
}

/** A kind in a plugin that its tool reads as it does one of a project's. */
export function readLike<Kind extends KindId>(
  files: readonly ToolFile<Kind>[],
  model: Kind,
  own: Pick<ToolFile<Kind>, 'id' | 'scope' | 'patterns'> & Partial<ToolFile<Kind>>,
): ToolFile<Kind> {
  const kind = files.find(({ id }) => id === model);
  if (!kind) throw new Error(`The kind ${model} is not among the tool's files.`);
  return { ...kind, ...own };
}
