import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { childOf, CONFIG_FILE, isWithin, leavesWorkspace, parentOf, type Overlay } from '@agentlint/engine';
import { NOTES_CONFIG_KEYS, HEADERS_SECTION } from '@agentlint/packs';
import { decode, entriesOf, LimitError, parseJson } from '@agentlint/syntax';
import { posixRelative, type Target } from '../targets/targets';

function keysOf(file: string): string[] {
  try {
    return entriesOf(parseJson(decode(fs.readFileSync(file)).text, 'jsonc').data).map(({ key }) => key);
  } catch (error) {
    // The engine meets the same trouble when it reads the file, and reports it.
    if (error instanceof LimitError || (error as NodeJS.ErrnoException).code) return [];
    throw error;
  }
}

/** The folders that a config given on the command line opts in to a pack. */
function foldersFor(config: string, { root, folders, files }: Target, cwd: string): string[] {
  const keys = keysOf(config);
  // The findings of a policy, which may be in an extended file, need a config inside the workspace to stand on.
  const fromRoot = posixRelative(root, config);
  const isOutside = leavesWorkspace(fromRoot) || fromRoot.includes('node_modules/');
  const isForRoot =
    keys.includes(HEADERS_SECTION) || (isOutside && (keys.includes('policy') || keys.includes('extends')));
  if (!keys.some((key) => Object.hasOwn(NOTES_CONFIG_KEYS, key))) return isForRoot ? [''] : [];
  // A note that is named alone belongs to the config's own folder, or else to the current one.
  const homes = [...(basename(config) === CONFIG_FILE ? [dirname(config)] : []), cwd].map((home) =>
    posixRelative(root, home),
  );
  const folderOf = (file: string): string => homes.find((home) => isWithin(file, home)) ?? parentOf(file);
  return [...new Set([...folders, ...files.map(folderOf)])];
}

/**
 * `agentlint kb --config notes.json` means that `kb` is the notes folder, wherever the file lies. So that folder gets
 * an unsaved agentlint.json that extends the file, and what is reported there is shown under the file's own name.
 * Undefined for a config that opts in to no pack. `config` and `cwd` are real, absolute paths.
 */
export function withPackConfig(
  config: string,
  target: Target,
  cwd: string,
): { readonly target: Target; readonly overlay: Overlay } | undefined {
  const folders = foldersFor(config, target, cwd);
  if (folders.length === 0) return undefined;
  const fromRoot = posixRelative(target.root, config);
  const standIns = folders.map((folder) => childOf(folder, CONFIG_FILE)).filter((path) => path !== fromRoot);
  const textAt = (path: string): string =>
    JSON.stringify({ extends: `./${posixRelative(join(target.root, parentOf(path)), config)}` });
  return {
    target: { ...target, display: (path) => target.display(standIns.includes(path) ? fromRoot : path) },
    overlay: Object.fromEntries(standIns.map((path) => [path, { text: textAt(path) }])),
  };
}
