import fs from 'node:fs';
import { join } from 'node:path';
import { digestOf, type Observed } from '@agentlint/api';
import { installedFiles, isInstalledAsDependency } from '../installation';
import { documentAt } from './documents';

const LOCKFILES = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock'];

/** Two builds from git can carry one version number, so the code itself is hashed. */
export function digestOfBuild(observed: Observed): string {
  const files = installedFiles();
  for (const file of files) observed.files.add(file);
  return digestOf(files.map((file) => digestOf(fs.readFileSync(file))).join());
}

/** Naming an external dependency that Nx's graph lacks is an error, so this errs on the side of no. */
export function isLocked(root: string, observed: Observed): boolean {
  const lockfiles = LOCKFILES.filter((name) => fs.existsSync(join(root, name)));
  // An install can also bring a package that a config names.
  for (const name of LOCKFILES) observed.files.add(name);
  const { dependencies, devDependencies } = documentAt<Record<string, object>>(root, 'package.json', observed);
  const { pluginsConfig } = documentAt<{ pluginsConfig: Record<string, { analyzeLockfile?: boolean } | undefined> }>(
    root,
    'nx.json',
    observed,
  );
  return (
    isInstalledAsDependency() &&
    'agentlint' in { ...dependencies, ...devDependencies } &&
    pluginsConfig?.['@nx/js']?.analyzeLockfile !== false &&
    lockfiles.length > 0 &&
    lockfiles.every((name) => fs.readFileSync(join(root, name)).includes('agentlint'))
  );
}
