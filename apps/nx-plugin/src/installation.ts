import fs from 'node:fs';
import { dirname, join } from 'node:path';
import { EXECUTOR } from './options';

/** Every entry is bundled into dist/, directly below the package. */
export const CODE_FOLDER = __dirname;
export const PACKAGE_FOLDER = dirname(__dirname);
/** An upgrade of agentlint, or of a package with custom rules, shows in one of these. */
export const LOCKFILES = ['package-lock.json', 'pnpm-lock.yaml', 'yarn.lock', 'bun.lock', 'bun.lockb'];

const OWN_EXECUTOR = './:lint';
/** V8 makes these from the code beside them, differently for each version of Node. */
const CODE_CACHE = '.code.bin';

/** The files that make up this copy of agentlint. */
export function installedFiles(): string[] {
  const files = [join(PACKAGE_FOLDER, 'package.json'), ...filesBelow(CODE_FOLDER).sort()];
  return files.filter((file) => !file.endsWith(CODE_CACHE) && fs.existsSync(file));
}

function filesBelow(folder: string): string[] {
  return fs.readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    return entry.isDirectory() ? filesBelow(path) : [path];
  });
}

/** Where the workspace is agentlint's own, no package of that name is installed. */
export function executorIn(workspaceRoot: string): string {
  return workspaceRoot === PACKAGE_FOLDER ? OWN_EXECUTOR : EXECUTOR;
}

export function isOurExecutor(executor: string | undefined): boolean {
  return executor === EXECUTOR || executor === OWN_EXECUTOR;
}
