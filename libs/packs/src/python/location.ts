import { childOf, globBase, isLiteralGlob, isWithin, resolvePath, type Workspace } from '@agentlint/engine';
import type { OptIn } from './opt-in';

export const INIT_FILE = '__init__.py';
export const MAIN_FILE = '__main__.py';

export type Location =
  | { readonly status: 'found'; readonly name: string; readonly folder: string }
  | { readonly status: 'missing' | 'unjudged'; readonly name?: string };

/** Finds the package beside pyproject.toml or in `src/`. Of several folders, one with an `__init__.py` wins. */
export function locatePackage(root: string, optIn: OptIn, workspace: Workspace): Location {
  const bases = [...new Set([optIn.manifest?.included.from ?? '', '', 'src'])];
  const paths = pathsFor(optIn);
  const candidates = paths
    .flatMap((path) =>
      bases.map((base) => ({ name: importName(path), folder: resolvePath(root, childOf(base, path)) })),
    )
    .filter(({ folder }) => folder !== root && isWithin(folder, root) && !folder.startsWith('..'));
  const found =
    candidates.find(({ folder }) => workspace.hasFile(folder, INIT_FILE)) ??
    candidates.find(({ folder }) => workspace.firstMatch(folder, ['**/*.py']) !== undefined);
  if (found) return { status: 'found', ...found };
  const isUnjudged = candidates.some(({ folder }) => workspace.status(folder) === 'unjudged');
  return { status: isUnjudged ? 'unjudged' : 'missing', name: paths[0] };
}

function pathsFor({ package: configured, manifest }: OptIn): string[] {
  if (configured) return [configured.includes('/') ? configured : configured.replaceAll('.', '/')];
  const { include } = manifest?.included ?? {};
  if (include) return [isLiteralGlob(include) ? include : globBase(include)];
  const name = manifest?.name?.replaceAll('-', '_');
  if (!name) return [];
  return [
    ...new Set([name, name.toLowerCase()].flatMap((one) => [one.replaceAll('.', '_'), one.replaceAll('.', '/')])),
  ];
}

function importName(path: string): string {
  return resolvePath('', path)
    .replace(/^src\//, '')
    .replaceAll('/', '.');
}
