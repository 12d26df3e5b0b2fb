import fs from 'node:fs';
import { join } from 'node:path';
import { globToRegExp, groupBy, isLiteralGlob, nameOf, parentOf, type Observed } from '@agentlint/api';
import { OWN_PROJECTS } from '../own-projects';
import { documentAt } from './documents';
import type { Layout, Survey } from './types';

interface Dependent {
  readonly implicitDependencies?: unknown;
}

/** The files that say which package.json files are projects. */
export const WORKSPACE_LISTS = ['package.json', 'pnpm-workspace.yaml', 'lerna.json'] as const;

/**
 * Only folders that Nx itself makes projects of: any other root that a plugin names would become a new project. That
 * is each project.json, and each package.json in the package manager's workspaces.
 */
export function layoutOf(root: string, manifests: readonly string[], observed?: Observed): Layout {
  const isMember = workspaceMembership(root, observed);
  const folders = new Set(manifests.filter((file) => nameOf(file) === 'project.json' || isMember(file)).map(parentOf));
  const hasRootProject = folders.delete('');
  for (const own of OWN_PROJECTS) folders.delete(own.root);
  return { roots: [...folders].sort(), hasRootProject };
}

export function surveyOf(root: string, manifests: readonly string[], observed?: Observed): Survey {
  const layout = layoutOf(root, manifests, observed);
  const roots = new Set([...layout.roots, ...(layout.hasRootProject ? [''] : [])]);
  const dependsOnPattern = (manifest: string): boolean => {
    const { nx, ...top } = documentAt<Dependent & { nx: Dependent | null }>(root, manifest, observed);
    const dependencies = [top, nx].flatMap((part) => stringsIn(part?.implicitDependencies));
    return dependencies.some((one) => !one.startsWith('!') && !isLiteralGlob(one));
  };
  const found = manifests.filter((manifest) => roots.has(parentOf(manifest)) && dependsOnPattern(manifest));
  return { layout, dependOnPattern: [...new Set(found.map((manifest) => parentOf(manifest) || '.'))].sort() };
}

/** Finds the innermost of the layout's projects around a path, or ''. */
export function ownerIn({ roots }: Layout): (path: string) => string {
  const known = new Set(roots);
  const ownerOf = (path: string): string => (path === '' || known.has(path) ? path : ownerOf(parentOf(path)));
  return ownerOf;
}

/** The outermost projects inside each project, and under '' those inside none. */
export function nestedIn(layout: Layout): ReadonlyMap<string, readonly string[]> {
  const ownerOf = ownerIn(layout);
  return groupBy(layout.roots, (folder) => ownerOf(parentOf(folder)));
}

function workspaceMembership(root: string, observed?: Observed): (manifest: string) => boolean {
  const [npm, pnpm, lerna] = WORKSPACE_LISTS.map((file) =>
    documentAt<{ workspaces: { packages?: unknown }; packages: unknown; nx: unknown }>(root, file, observed),
  );
  const ofLerna = stringsIn(lerna?.packages);
  const patterns = [
    ...stringsIn(npm?.workspaces?.packages ?? npm?.workspaces),
    ...stringsIn(pnpm?.packages),
    ...(ofLerna.length === 0 && fs.existsSync(join(root, 'lerna.json')) ? ['packages/*'] : ofLerna),
  ];
  const excluded = patterns.filter((one) => one.startsWith('!')).map((one) => matcherOf(one.slice(1)));
  const listed = patterns.filter((one) => !one.startsWith('!'));
  const included = (listed.length === 0 && excluded.length > 0 ? ['**'] : listed).map(matcherOf);
  if (npm?.nx) included.push(matcherOf('.'));
  return (manifest) => included.some((matches) => matches(manifest)) && !excluded.some((matches) => matches(manifest));
}

/** As in Nx, a wildcard does not match a folder whose name starts with a dot. */
function matcherOf(pattern: string): (manifest: string) => boolean {
  const folders = pattern.split('/').filter((name) => name !== '' && name !== '.' && name !== 'package.json');
  const regExp = globToRegExp([...folders, 'package.json'].join('/'));
  const isReached = (name: string): boolean =>
    !name.startsWith('.') || folders.some((folder) => folder.startsWith('.') && globToRegExp(folder).test(name));
  return (manifest) => regExp.test(manifest) && manifest.split('/').every(isReached);
}

function stringsIn(value: unknown): string[] {
  return Array.isArray(value) ? value.filter((item) => typeof item === 'string') : [];
}
