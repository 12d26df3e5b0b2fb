// Guesses made before anything else is loaded. A wrong one costs time, and changes no result.
import fs from 'node:fs';
import { SUBCOMMANDS } from './commands';

const MANY_FOLDERS = 600;
const MOST_LISTED = 40;

/** Whether the command line is that of `check`, and leaves the threads to it. */
export function mayLintCurrentFolder(args: readonly string[]): boolean {
  const [first] = args[0] === 'check' ? args.slice(1) : args;
  const isForAll = first === undefined || first === '.' || first.startsWith('-');
  const isOther = (arg: string): boolean => SUBCOMMANDS.some(({ name }) => name === arg && name !== 'check');
  return isForAll && !args.some((arg) => isOther(arg) || /^(?:--workers|--help|--version|-h$|-v$)/.test(arg));
}

/** Whether hundreds of folders lie near the top, as the projects of a large monorepo do. */
export function holdsManyProjects(top: string): boolean {
  const folders = [top];
  for (const [listed, folder] of folders.entries()) {
    if (listed === MOST_LISTED || folders.length >= MANY_FOLDERS) break;
    for (const name of subfoldersOf(folder)) folders.push(`${folder}/${name}`);
  }
  return folders.length >= MANY_FOLDERS;
}

function subfoldersOf(folder: string): string[] {
  try {
    return fs
      .readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && entry.name !== 'node_modules' && !entry.name.startsWith('.'))
      .map(({ name }) => name);
  } catch {
    return [];
  }
}
