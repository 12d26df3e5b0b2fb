import { isLiteralGlob, resolvePath, type Reference } from '@agentlint/engine';
import { ELSEWHERE, type MissingPath } from '@agentlint/harness/settings/paths';
import { itemsOf, rangeOf, valueAt } from '@agentlint/syntax';
import { RESOURCE_KEYS } from './settings';

/** The plain paths in Pi's resource lists that do not exist. */
export const missingResources: Reference<MissingPath[]> = ({ file, workspace, config }) =>
  RESOURCE_KEYS.flatMap((key) => itemsOf(valueAt(file.data, key))).flatMap((node) => {
    if (node.type !== 'string' || /^[!+-]/.test(node.value) || ELSEWHERE.test(node.value)) return [];
    const path = resolvePath(file.folder, node.value);
    if (config.shipped || !isLiteralGlob(node.value) || workspace.status(path) !== 'missing') return [];
    const fromRoot = resolvePath(file.root, node.value);
    const isThere = ['file', 'folder'].includes(workspace.status(fromRoot));
    return { range: rangeOf(node), written: node.value, nearest: isThere ? fromRoot : workspace.nearest(path) };
  });
