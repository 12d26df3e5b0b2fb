import fs from 'node:fs';
import { join } from 'node:path';
import { digestOf, type Observed } from '@agentlint/api';
import { installedFiles, isInstalledAsDependency } from '../installation';
import { documentAt } from './documents';
import type { Plan } from './types';

const LOCKFILES = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];

/** One of agentlint's own dependencies, which has none itself. */
const LEAF_PACKAGE = 'prettier';

interface JsPluginConfig {
  readonly analyzeLockfile?: boolean;
  readonly projectsAffectedByDependencyUpdates?: unknown;
}

/** Two builds from git can carry one version number, so the code itself is hashed. */
export function digestOfBuild(observed: Observed): string {
  const files = installedFiles();
  for (const file of files) observed.files.add(file);
  return digestOf(files.map((file) => digestOf(fs.readFileSync(file))).join());
}

/**
 * The packages through which `affected` sees an upgrade. Nx hashes all that a package depends on for every task, which
 * for agentlint includes Nx itself. Unless told to look closer, it takes any change to the lockfile to concern every
 * package, so there a leaf does as well.
 *
 * Naming a package that Nx's graph lacks is an error, so this errs on the side of none.
 */
export function externalsOf(root: string, observed: Observed): Plan['externals'] {
  const lockfiles = LOCKFILES.filter((name) => fs.existsSync(join(root, name))).map((name) =>
    fs.readFileSync(join(root, name)),
  );
  // An install can also bring a package that a config names.
  for (const name of LOCKFILES) observed.files.add(name);
  const { dependencies, devDependencies } = documentAt<Record<string, object>>(root, 'package.json', observed);
  const { pluginsConfig } = documentAt<{ pluginsConfig: Record<string, JsPluginConfig | undefined> }>(
    root,
    'nx.json',
    observed,
  );
  const { analyzeLockfile, projectsAffectedByDependencyUpdates = 'all' } = pluginsConfig?.['@nx/js'] ?? {};
  const isLocked = (name: string): boolean => lockfiles.length > 0 && lockfiles.every((text) => text.includes(name));

  const isDependency = isInstalledAsDependency() && 'agentlint' in { ...dependencies, ...devDependencies };
  if (!isDependency || analyzeLockfile === false || !isLocked('agentlint')) return { root: [], project: [] };
  const leafWillDo = projectsAffectedByDependencyUpdates === 'all' && isLocked(LEAF_PACKAGE);
  return { root: ['agentlint'], project: [leafWillDo ? LEAF_PACKAGE : 'agentlint'] };
}
