import { leavesWorkspace, resolvePath, type SourceFile } from '@agentlint/engine';
import { itemsOf, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import { kindsWhere } from '../rule';
import { kindOf } from '../toolbox';
import type { ComponentPath, Manifest, MarketplaceDialect } from './dialects';

export const MANIFEST_KINDS = kindsWhere(({ plugin }) => plugin?.manifest !== undefined);
export const MARKETPLACE_KINDS = kindsWhere(({ plugin }) => plugin?.marketplace !== undefined);

/** Empty for a file that is neither a manifest nor a marketplace. */
export function manifestsOf(file: SourceFile): Manifest[] {
  const { data, root } = file;
  const { manifest, marketplace } = kindOf(file).plugin ?? {};
  if (data?.type !== 'map' || !manifest) return [];
  if (!marketplace) return [{ node: data, isEntry: false, prefix: '', root }];
  return itemsOf(valueAt(data, 'plugins')).map((node, index) => ({
    node,
    isEntry: true,
    prefix: `plugins[${index}].`,
    root: folderOfEntry(marketplace, root, data, node),
  }));
}

/** Where a marketplace's entry keeps its plugin, if that is inside the marketplace. */
export function folderOfEntry(
  dialect: MarketplaceDialect,
  root: string,
  marketplace: Node | undefined,
  entry: Node,
): string | undefined {
  const source = dialect.sourceOf(entry)?.value;
  if (!source || liesOutside(source) || source.includes(':')) return undefined;
  const base = dialect.baseOf?.(source, marketplace);
  const inner = resolvePath('', base ? `${base}/${source}` : source);
  return leavesWorkspace(inner) ? undefined : resolvePath(root, inner);
}

/** Whether a path leaves the folder from which it starts. */
export function liesOutside(written: string): boolean {
  return leavesWorkspace(resolvePath('', written.replaceAll('\\', '/'))) || written.startsWith('~');
}

export const hasParentStep = (written: string): boolean => written.split(/[\\/]/).includes('..');

/** The strings under these keys, each of which may be a path such as `interface.logo`. */
export function pathsUnder(holder: Node | undefined, keys: readonly string[]): ComponentPath[] {
  return keys.flatMap((key) => stringsOf(valueAt(holder, ...key.split('.'))).map((node) => ({ key, node })));
}

export const isKebabCase = (name: string): boolean => /^[a-z\d][a-z\d-]*$/.test(name) && !/--|-$/.test(name);
