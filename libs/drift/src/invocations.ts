import {
  foldersUp,
  parentOf,
  resolvePath,
  type Reference,
  type ReferenceContext,
  type SourceFile,
} from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import { NodeCounter, Trie, type Range } from '@agentlint/syntax';
import { mentionsOf, textNear, type Snippet } from './mentions';
import { isLiteral } from './placeholders';
import { scriptsOf, type Script, type Word } from './shell-lines';

/** A command that the file tells the agent to run. */
export interface Invocation {
  /** Without `sudo`, `npx`, `pnpm exec` and the like. */
  readonly program: Word;
  readonly args: readonly Word[];
  /** Where a `cd` has led: one folder, or more where the text can be read in several ways. Absent without one. */
  readonly folders?: readonly string[];
  readonly conditional: boolean;
  readonly snippet: Snippet;
}

/** A name that leads nowhere. */
export interface Stale {
  readonly range: Range;
  readonly name: string;
  readonly nearest?: string;
}

const LAUNCHERS = [
  ['sudo'],
  ['npx'],
  ['bunx'],
  ['pnpx'],
  ['pnpm', 'exec'],
  ['pnpm', 'dlx'],
  ['npm', 'exec'],
  ['yarn', 'exec'],
  ['yarn', 'dlx'],
  ['uv', 'run'],
  ['poetry', 'run'],
  ['bundle', 'exec'],
];
const LAUNCHER_FLAGS = new Set(['--', '-y', '--yes', '--no-install']);
const PACKAGE_MANAGERS = new Set(['pnpm', 'yarn', 'bun']);
/** After one of these, the commands are about a project that was not there before. */
const STARTS_PROJECT = /^(?:git clone|gh repo clone|(?:npm|pnpm|yarn|bun) (?:init|create)|create-[\w-]+)\b/;
/** After one of these, the commands run on another machine or in a container. */
const OPENS_SHELL = /^(?:ssh \S+|.*\b(?:docker|docker-compose|podman|kubectl) .*\b(?:(?:ba|z)?sh|shell(?: \w+)?))$/;

const MOST_FOLDER_CHANGES = 50;

const IN_SOME_PACKAGE =
  /\b(?:package|app|service)(?:'s)? (?:director|folder|root)|\b(?:in|from|within|inside) (?:a|an|each|any|every|the relevant|the specific) (?:package|app|service|workspace)\b/i;

/** Every command whose folder is known, in order. */
export const invocations: Reference<readonly Invocation[]> = (context) =>
  scriptsOf(context.file).flatMap((script) => follow(script, context));

function follow({ snippet, lines }: Script, context: ReferenceContext): Invocation[] {
  const { text } = mentionsOf(context.file);
  const found: Invocation[] = [];
  /** By subshell depth. An empty list means a folder that cannot be told. */
  const places: (readonly string[] | undefined)[] = [undefined];
  let [previousEnd, changedOnThisLine, justChanged] = [snippet.start, false, false];
  for (const { words, command } of lines) {
    const [program, ...args] = unwrap(words);
    if (!program) continue;
    while (places.length <= command.depth) places.push(places.at(-1));
    places.length = command.depth + 1;
    let folders = places[command.depth];
    const gap = text.slice(previousEnd, program.start);
    // Authors write each `cd a && b`, and each paragraph of a block, as if it started afresh.
    const afresh =
      /\n\s*\n/.test(gap) || (changedOnThisLine && !justChanged && command.joinedBy === ';' && gap.includes('\n'));
    if (folders?.length && afresh) folders = [...new Set([...folders, ...homesOf(context.file)])];
    if (gap.includes('\n')) changedOnThisLine = false;
    if (folders?.length !== 0) found.push({ program, args, folders, conditional: command.conditional, snippet });

    justChanged = program.text === 'cd' || program.text === 'pushd';
    changedOnThisLine ||= justChanged;
    if (justChanged) folders = foldersAt(args[0]?.text ?? '~', folders, context);
    else if (program.text === 'popd') folders = undefined;
    else if (STARTS_PROJECT.test(`${program.text} ${args[0]?.text} ${args[1]?.text}`)) folders = [];
    else if (words.length < 20 && OPENS_SHELL.test(words.map((word) => word.text).join(' '))) folders = [];
    places[command.depth] = folders;
    previousEnd = words.at(-1)?.end ?? previousEnd;
  }
  return found;
}

function unwrap(words: readonly Word[]): readonly Word[] {
  const launcher = LAUNCHERS.find((one) => one.every((text, index) => words[index]?.text === text));
  if (!launcher) return PACKAGE_MANAGERS.has(words[0]?.text ?? '') && words[1]?.text === 'nx' ? words.slice(1) : words;
  const start = words.findIndex((word, index) => index >= launcher.length && !LAUNCHER_FLAGS.has(word.text));
  return start < 0 ? [] : words.slice(start);
}

/** Where an agent that reads the file may be standing, the nearest first. */
export function homesOf(file: SourceFile): string[] {
  const linked = file.realPath !== file.path && file.folder === file.root;
  return [...new Set([...foldersUp(file.root), ...(linked ? foldersUp(parentOf(file.realPath)) : [])])];
}

/** The existing folder that `cd` or `-C` leads to, as a list of one or none. */
export function foldersAt(
  written: string,
  from: readonly string[] | undefined,
  { file, workspace }: ReferenceContext,
): string[] {
  if (!isLiteral(written) || /^[~/-]/.test(written)) return [];
  const starts = from?.length === 0 ? [] : [...(from ?? []), ...homesOf(file)];
  const folder = starts.map((start) => resolvePath(start, written)).find((path) => workspace.status(path) === 'folder');
  return folder === undefined ? [] : [folder];
}

/** What `judge` finds among the commands of some programs, in a file that speaks of this repository. */
export function judgeCommands<T extends Stale>(
  context: ReferenceContext,
  programs: readonly string[],
  judge: (invocation: Invocation, context: ReferenceContext) => readonly T[],
): T[] {
  const stale: T[] = [];
  const counter = new NodeCounter('text');
  for (const invocation of context.resolve(invocations)) {
    if (!programs.includes(invocation.program.text) || invocation.conditional) continue;
    if (context.resolve(isShipped)) break;
    counter.add();
    for (const one of judge(invocation, context))
      stale.push({ ...one, range: mentionsOf(context.file).inFile(one.range) });
  }
  return stale;
}

/** Whether the text around a command points to the folder of one of these files, so that it is likely run there. */
export function isIntroduced(files: readonly string[], { program, snippet }: Invocation, file: SourceFile): boolean {
  const near = textNear(mentionsOf(file).text, snippet.place, program);
  // An imported file may be read from any package that imports it.
  if (files.length > 0 && (IN_SOME_PACKAGE.test(near) || kindOf(file).role === 'imported')) return true;
  let folders = foldersByList.get(files);
  if (!folders) foldersByList.set(files, (folders = foldersOf(files)));
  const titles = snippet.place.titles.join(' ').toLowerCase();
  const { paths, names } = folders;
  const isTitled = titles.split(/[^\w-]+/).some((word) => names.has(word));
  return isTitled || paths.occursIn(near) || paths.occursIn(file.derive(folderChanges));
}

/** The lines that send the file's reader to work in some folder. */
function folderChanges(file: SourceFile): string {
  const lines = new Set(mentionsOf(file).text.match(/^[ \t]*cd [\w./-]+(?=\r?$)/gm));
  return [...lines].slice(0, MOST_FOLDER_CHANGES).join('\n');
}

interface Folders {
  readonly paths: Trie;
  /** In lower case. */
  readonly names: ReadonlySet<string>;
}

/** Every package may ask about the same list, which may hold nearly all of them. */
const foldersByList = new WeakMap<readonly string[], Folders>();

function foldersOf(files: readonly string[]): Folders {
  const folders = files.map(parentOf).filter((folder) => folder !== '');
  return { paths: new Trie(folders), names: new Set(folders.flatMap((folder) => folder.toLowerCase().split('/'))) };
}
