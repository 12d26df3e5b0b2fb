import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { EXECUTOR } from './options';

/** Every entry is bundled into dist/, directly below the package. */
const PACKAGE_FOLDER = dirname(__dirname);
const OWN_EXECUTOR = './:lint';

/** The files that make up this copy of agentlint. */
export function installedFiles(): string[] {
  const code = fs.readdirSync(__dirname).filter((name) => name.endsWith('.js'));
  const files = [join(PACKAGE_FOLDER, 'package.json'), ...code.sort().map((name) => join(__dirname, name))];
  return files.filter((file) => fs.existsSync(file));
}

/** False for a linked package or a checkout, which no lockfile pins. */
export function isInstalledAsDependency(): boolean {
  return PACKAGE_FOLDER.split(/[\\/]/).includes('node_modules');
}

/** Where the workspace is agentlint's own, no package of that name is installed. */
export function executorIn(workspaceRoot: string): string {
  return workspaceRoot === PACKAGE_FOLDER ? OWN_EXECUTOR : EXECUTOR;
}

export function isOurExecutor(executor: string | undefined): boolean {
  return executor === EXECUTOR || executor === OWN_EXECUTOR;
}
