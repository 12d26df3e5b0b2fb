import { childOf, foldersUp, type Index, type Workspace } from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness/projects';
import { entriesOf, stringAt, valueAt } from '@agentlint/syntax';

export interface Package {
  readonly path: string;
  readonly name?: string;
  readonly scripts: readonly string[];
  readonly hasDependencies: boolean;
  /** From `packageManager`, without the version. */
  readonly manager?: string;
  /** It is not valid JSON, so nothing can be said of it. */
  readonly unreadable: boolean;
}

export function packageIn(folder: string, workspace: Workspace): Package | undefined {
  return packageAt(childOf(folder, 'package.json'), workspace);
}

export function packageAt(path: string, workspace: Workspace): Package | undefined {
  return workspace.shared(readPackage, path);
}

function readPackage(path: string, workspace: Workspace): Package | undefined {
  if (!workspace.isFile(path)) return undefined;
  const manifest = jsonAt(path, workspace);
  const keysOf = (key: string): string[] => entriesOf(valueAt(manifest, key)).map((entry) => entry.key);
  return {
    path,
    name: stringAt(manifest, 'name')?.value,
    scripts: keysOf('scripts'),
    hasDependencies: keysOf('dependencies').length + keysOf('devDependencies').length > 0,
    manager: stringAt(manifest, 'packageManager')?.value.split('@')[0],
    unreadable: manifest?.type !== 'map',
  };
}

export function packageAround(folder: string, workspace: Workspace): Package | undefined {
  const holder = foldersUp(folder).find((one) => packageIn(one, workspace));
  return holder === undefined ? undefined : packageIn(holder, workspace);
}

/** A name, and the same without its `@scope/`. */
export function withAndWithoutScope(name: string | undefined): string[] {
  return name === undefined ? [] : [...new Set([name, name.replace(/^@[^/]+\//, '')])];
}

export const PACKAGES_BY_NAME: Index = {
  patterns: ['**/package.json'],
  keysOf: (path, workspace) => withAndWithoutScope(packageAt(path, workspace)?.name),
};

export const PACKAGES_BY_SCRIPT: Index = {
  patterns: ['**/package.json'],
  keysOf: (path, workspace) => packageAt(path, workspace)?.scripts ?? [],
};
