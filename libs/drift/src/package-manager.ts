import {
  childOf,
  foldersUp,
  nameOf,
  type Index,
  type Reference,
  type ReferenceContext,
  type Workspace,
} from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { foldersAt, isIntroduced, judgeCommands, type Invocation, type Stale } from './invocations';
import { mentionsOf } from './mentions';
import { MANAGERS, readPackageCommand } from './package-command';
import { packageIn, PACKAGES_BY_NAME } from './packages';

const LOCKFILES: Readonly<Record<string, string>> = {
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
  'pnpm-lock.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
};
const LOCKFILES_BY_MANAGER: Index = {
  patterns: [`**/{${Object.keys(LOCKFILES).join(',')}}`],
  keysOf: (path) => [LOCKFILES[nameOf(path)] ?? ''],
};
const REACH = 400;
/** The clause before a command has some program do it, and does not turn to the reader afterwards. */
const DESCRIBES =
  /\b(?:runs|executes|calls|invokes|spawns|triggers|performs|fetches|downloads|installs|bootstraps|pulls|will \w+)\b(?!.*(?::|\b(?:run|use)\b))/is;

interface Lock {
  readonly manager: string;
  readonly lockfile: string;
}

export type WrongManager = Stale & Lock;

/** Installs with another package manager than the one that keeps the lockfile. */
export const wrongManagers: Reference<readonly WrongManager[]> = (context) => judgeCommands(context, MANAGERS, judge);

function judge(invocation: Invocation, context: ReferenceContext): WrongManager[] {
  const { file, workspace } = context;
  const { program } = invocation;
  const { installs, directory } = readPackageCommand(invocation);
  // Rules and skills about a library repeat its own install line, whatever the repository uses.
  if (!installs || (file.dialect && (installs.length > 0 || !invocation.snippet.used))) return [];
  if (!isInstruction(invocation, mentionsOf(file).text)) return [];
  const folders = (directory ? foldersAt(directory.text, invocation.folders, context) : invocation.folders) ?? [
    file.root,
  ];
  const locks = folders.map((folder) => workspace.shared(lockAround, folder));
  const [lock] = locks;
  if (!lock || locks.some((one) => one?.manager !== lock.manager) || lock.manager === program.text) return [];
  if (offersChoice(lock.manager, invocation, mentionsOf(file).text)) return [];
  // Installing one of the repository's own packages is what its users do, with whatever they like.
  if (installs.some((added) => workspace.lookup(PACKAGES_BY_NAME, added.text.replace(/(?<=.)@.*/, '')).length > 0))
    return [];
  if (!invocation.folders && isIntroduced(workspace.lookup(LOCKFILES_BY_MANAGER, program.text), invocation, file))
    return [];
  return [{ ...lock, name: program.text, range: rangeOf(program) }];
}

/** A sentence may also tell what the product installs for its users, with a manager of its own choice. */
function isInstruction({ snippet }: Invocation, text: string): boolean {
  if (snippet.type === 'block') return true;
  const before = text.slice(Math.max(snippet.place.block.start, snippet.start - REACH), snippet.start);
  return !DESCRIBES.test(
    before
      .replace(/`[^`]*`/g, '')
      .split(/[.!?]\s/)
      .at(-1) ?? '',
  );
}

/** Undefined where the nearest lockfiles and `packageManager` do not agree on one manager. */
function lockAround(start: string, workspace: Workspace): Lock | undefined {
  const declared: string[] = [];
  for (const folder of foldersUp(start)) {
    const locks = Object.entries(LOCKFILES)
      .map(([name, manager]) => ({ manager, lockfile: childOf(folder, name) }))
      .filter(({ lockfile }) => workspace.isFile(lockfile));
    const own = packageIn(folder, workspace)?.manager;
    if (own) declared.push(own);
    if (locks.length > 0)
      return new Set([...declared, ...locks.map((lock) => lock.manager)]).size === 1 ? locks[0] : undefined;
  }
  return undefined;
}

/** The sentence names the right manager too, the block installs with another, or the section is about this one. */
function offersChoice(right: string, { program, snippet }: Invocation, text: string): boolean {
  const { block, titles } = snippet.place;
  if (new RegExp(String.raw`\b${program.text}\b`, 'i').test(titles.at(-1) ?? '')) return true;
  const before = text.slice(Math.max(block.start, program.start - REACH), program.start);
  const after = text.slice(program.end, Math.min(block.end, program.end + REACH));
  const others = MANAGERS.filter((manager) => manager !== program.text).join('|');
  const alternative = String.raw`\b(?:${others}) (?:install|i|ci|add)\b`;
  if (snippet.type === 'block') return new RegExp(String.raw`${alternative}|#.*\b${right}\b`).test(before + after);
  const sentence = `${before.split(/[.!?]\s/).at(-1)} ${after.split(/[.!?]\s/)[0]}`;
  return new RegExp(String.raw`${alternative}|\b${right}\b`, 'i').test(sentence);
}
