import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { readJson } from '../nx-data';

// Packages, each by the absolute path of its package.json.

type Manifest = Partial<Record<'dependencies' | 'optionalDependencies' | 'peerDependencies', object>>;

const INSTALLED = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

/** Those that say how Node finds and reads the file: the nearest, and that of the installed package that holds it. */
export function manifestAround(file: string): string[] {
  const installed = INSTALLED.exec(file)?.[0];
  const found = installed === undefined ? [] : [join(installed, 'package.json')];
  const nearest = manifestsUpToNearest(file).filter((manifest) => fs.existsSync(manifest));
  return [...new Set([...nearest, ...found])];
}

/** Where Node looks for the nearest. At most the last of them exists. */
export function manifestsUpToNearest(file: string): string[] {
  const manifests: string[] = [];
  for (let folder = dirname(file); folder !== dirname(folder); folder = dirname(folder)) {
    manifests.push(join(folder, 'package.json'));
    if (fs.existsSync(join(folder, 'package.json'))) break;
  }
  return manifests;
}

/** Where Node looks for a package that this file names, the nearest first. */
export function placesOf(name: string, from: string): string[] {
  return (createRequire(from).resolve.paths(name) ?? []).map((place) => join(place, name, 'package.json'));
}

/** These, and all the installed packages that they depend on. */
export function withDependencies(manifests: readonly string[]): string[] {
  const all = new Set(manifests);
  for (const manifest of all) {
    const { dependencies, optionalDependencies, peerDependencies } = readJson<Manifest | null>(manifest) ?? {};
    for (const name of Object.keys({ ...dependencies, ...optionalDependencies, ...peerDependencies })) {
      const found = placesOf(name, manifest).find((one) => fs.existsSync(one));
      if (found !== undefined) all.add(fs.realpathSync(found));
    }
  }
  return [...all];
}
