import { nameOf, type Reference, type Workspace } from '@agentlint/engine';
import { stringAt } from '@agentlint/syntax';
import { isLoose } from '../toolbox';
import { fieldsOf } from './header';

interface Holders {
  /** The one with the best claim: the file that is called so, or else the first. */
  owner: string;
  readonly paths: Set<string>;
}

const isCalled = (path: string, name: string): boolean =>
  nameOf(path.replace(/(?:\/SKILL|\.agent)?\.\w+$/, '')) === name;

function namesInTree(key: string, workspace: Workspace): ReadonlyMap<string, Holders> {
  const [kind = '', root = ''] = key.split('\0');
  const table = new Map<string, Holders>();
  const seen = new Set<string>();
  for (const path of workspace.filesOfKind(kind, root)) {
    const file = workspace.open(path, kind, root);
    const name = file && stringAt(fieldsOf(file), 'name')?.value.trim();
    if (!file || !name || seen.has(file.realPath)) continue;
    seen.add(file.realPath);
    const holders = table.get(name) ?? { owner: path, paths: new Set() };
    table.set(name, holders);
    holders.paths.add(path);
    if (isCalled(path, name) && !isCalled(holders.owner, name)) holders.owner = path;
  }
  return table;
}

/** The names that the files of one kind and root declare. A change to any of those files concerns the asker. */
export function declaredNames(
  kind: string,
  root: string,
  workspace: Workspace,
): ReadonlyMap<string, Readonly<Holders>> {
  return workspace.shared(namesInTree, `${kind}\0${root}`);
}

/** Another file with the better claim to this file's name. */
export const namesake: Reference<string | undefined> = ({ file, workspace }) => {
  const name = stringAt(fieldsOf(file), 'name')?.value.trim();
  // The files of a collection need not be installed together.
  if (!name || isLoose(file) || workspace.filesOfKind(file.kind, file.root).length < 2) return undefined;
  const holders = declaredNames(file.kind, file.root, workspace).get(name);
  return holders?.paths.has(file.path) && holders.owner !== file.path ? holders.owner : undefined;
};
