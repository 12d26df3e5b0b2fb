import { childOf, groupBy, relativePath, type ReferenceContext } from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness';
import type { Manifest } from '@agentlint/harness/plugins/dialects';
import { manifestsOf } from '@agentlint/harness/plugins/manifests';
import { formatOf } from '@agentlint/harness/plugins/objections';
import { stringAt, type StringNode } from '@agentlint/syntax';

/** A value of a marketplace's entry for which the plugin's own manifest has another. */
export interface Disagreement {
  readonly entry: Manifest;
  readonly node: StringNode;
  readonly own: string;
  /** The manifest, from the marketplace's root. */
  readonly path: string;
}

export function disagreementsOn(key: string, { file, workspace }: ReferenceContext): Disagreement[] {
  const places = formatOf(file).marketplace?.manifests ?? [];
  // Several entries for one folder are several plugins cut from it, which its manifest does not describe.
  return [...groupBy(file.derive(manifestsOf), ({ root }) => root).values()].flatMap(([entry, ...others]) => {
    const [root, node] = [entry?.root, stringAt(entry?.node, key)];
    if (!entry || !node || root === undefined || others.length > 0) return [];
    const path = places.map((place) => childOf(root, place)).find((one) => workspace.isFile(one));
    const own = path && stringAt(jsonAt(path, workspace), key)?.value.trim();
    return own && own !== node.value.trim() ? { entry, node, own, path: relativePath(file.root, path) } : [];
  });
}
