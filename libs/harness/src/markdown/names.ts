import { nameOf, type Reference, type Workspace } from '@agentlint/engine';
import { stringAt } from '@agentlint/syntax';
import { headerOf } from './header';

function namesInTree(key: string, workspace: Workspace): ReadonlyMap<string, readonly string[]> {
  const [kind = '', root = ''] = key.split('\0');
  const holders = new Map<string, string[]>();
  const seen = new Set<string>();
  for (const path of workspace.filesOfKind(kind, root)) {
    const file = workspace.open(path, kind, root);
    const name = file && stringAt(headerOf(file).fields, 'name')?.value.trim();
    if (!file || !name || seen.has(file.realPath)) continue;
    seen.add(file.realPath);
    const paths = holders.get(name) ?? [];
    holders.set(name, paths);
    paths.push(path);
  }
  return holders;
}

/** The files of one kind and root that declare this name. */
export function holdersOf(name: string, kind: string, root: string, workspace: Workspace): readonly string[] {
  if (workspace.filesOfKind(kind, root).length < 2) return [];
  return workspace.shared(namesInTree, `${kind}\0${root}`).get(name) ?? [];
}

/** Another file with the better claim to this file's name: the one that is called so, or else the first. */
export const namesake: Reference<string | undefined> = ({ file, workspace }) => {
  const name = stringAt(headerOf(file).fields, 'name')?.value.trim();
  const holders = name ? holdersOf(name, file.kind, file.root, workspace) : [];
  const owner = holders.find((path) => nameOf(path.replace(/(?:\/SKILL|\.agent)?\.md$/, '')) === name) ?? holders[0];
  return owner !== file.path && holders.includes(file.path) ? owner : undefined;
};
