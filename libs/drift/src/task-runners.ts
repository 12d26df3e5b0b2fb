import {
  childOf,
  escapeGlob,
  foldersUp,
  isLiteralGlob,
  parentOf,
  resolvePath,
  type Index,
  type Reference,
  type ReferenceContext,
  type Workspace,
} from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { hasFlag, readArguments, splitWord, valuesOf } from './arguments';
import { foldersAt, homesOf, isIntroduced, judgeCommands, type Invocation, type Stale } from './invocations';
import { isLiteralName } from './placeholders';
import type { Word } from './shell-lines';
import { readJustfile, readMakefile, type TaskFile } from './task-files';
import { misspeltName } from './successor';

export interface StaleTarget extends Stale {
  /** The Makefile or justfile that lacks it. */
  readonly taskFile: string;
}

/** The names that a file and its includes define. Undefined where they cannot all be told. */
type Names = ReadonlySet<string> | undefined;

interface Runner {
  readonly fileNames: readonly string[];
  readonly byName: Index;
  namesIn(path: string, workspace: Workspace): Names;
}

function runner(
  fileNames: readonly string[],
  read: (text: string) => TaskFile,
  includesFrom: 'top' | 'includer',
): Runner {
  function namesIn(top: string, workspace: Workspace): Names {
    const names = new Set<string>();
    const paths = new Set([top]);
    for (const path of paths) {
      const taskFile = read(workspace.read(path) ?? '');
      if (taskFile.computed) return undefined;
      for (const name of taskFile.names) names.add(name);
      for (const include of taskFile.includes) {
        const files = filesOf(include, parentOf(includesFrom === 'top' ? top : path), workspace);
        if (!files) return undefined;
        for (const file of files) paths.add(file);
      }
    }
    return names.size > 0 ? names : undefined;
  }
  const keysOf = (path: string, workspace: Workspace): string[] => [...(workspace.shared(namesIn, path) ?? [])];
  return { fileNames, namesIn, byName: { patterns: [`**/{${fileNames.join(',')}}`], keysOf } };
}

function filesOf(
  { path, optional }: TaskFile['includes'][number],
  folder: string,
  workspace: Workspace,
): string[] | undefined {
  if (/(?:^|\/)\.env\b/.test(path)) return [];
  if (/[$~]/.test(path)) return undefined;
  if (!isLiteralGlob(path)) {
    const matches = workspace.allMatches(folder, [path]);
    return matches.length > 0 ? matches : undefined;
  }
  const resolved = resolvePath(folder, path);
  const status = workspace.status(resolved);
  if (status === 'file') return [workspace.realPath(resolved)];
  return status === 'missing' && optional ? [] : undefined;
}

const MAKE = runner(['GNUmakefile', 'makefile', 'Makefile'], readMakefile, 'top');
const JUST = runner(['justfile', 'Justfile', 'JUSTFILE', '.justfile'], readJustfile, 'includer');

const MAKE_VALUE_FLAGS = ['-C', '--directory', '-f', '--file', '--makefile', '-I', '-o', '-W'];
/** `make sure` and `just the tests` are English. */
const ENGLISH = /^(?:sure|it|the|an?|this|that|them|\d+)$/;

export const staleMakeTargets: Reference<readonly StaleTarget[]> = (context) =>
  judgeCommands(context, ['make', 'gmake'], judgeMake);
export const staleJustRecipes: Reference<readonly StaleTarget[]> = (context) =>
  judgeCommands(context, ['just'], judgeJust);

function judgeMake(invocation: Invocation, context: ReferenceContext): StaleTarget[] {
  const { workspace } = context;
  const { operands, flags } = readArguments(invocation.args, MAKE_VALUE_FLAGS);
  const goals = operands.filter(({ text }) => isLiteralName(text) && !/^\d+$/.test(text));
  if (goals.length === 0 || ENGLISH.test(goals[0]?.text ?? '') || flags.some(({ name }) => /^-[Cf]./.test(name)))
    return [];
  let folders = invocation.folders;
  for (const directory of valuesOf(flags, '-C', '--directory')) folders = foldersAt(directory.text, folders, context);
  const [named] = valuesOf(flags, '-f', '--file', '--makefile');
  // make looks for includes from where it runs, which for a file in another folder is not beside that file.
  if (named?.text.includes('/')) return [];
  const files = taskFilesIn(folders ?? homesOf(context.file), named ? [named.text] : MAKE.fileNames, workspace);
  // make is content with a file that exists, or that one of its own rules builds from a source of that name.
  const isBuiltIn = ({ name, taskFile }: StaleTarget): boolean =>
    workspace.firstMatch(parentOf(taskFile), [
      escapeGlob(name),
      `${escapeGlob(name.replace(/\.o$/, ''))}.{c,cc,cpp,s,f,sh}`,
    ]) !== undefined;
  return goals
    .flatMap((goal) => missingFrom(files, goal, MAKE, { ...invocation, folders }, context))
    .filter((stale) => !isBuiltIn(stale));
}

function judgeJust(invocation: Invocation, context: ReferenceContext): StaleTarget[] {
  const { operands, flags } = readArguments(invocation.args, []);
  const leading = flags.filter((flag) => flag.after === 0);
  if (leading.some((flag) => !hasFlag([flag], '-n', '--dry-run', '-q', '--quiet', '-v', '--verbose', '--yes')))
    return [];
  // What follows the first recipe may be its arguments, and `a::b` is a recipe of module `a`.
  const first = operands.find(({ text }) => !text.includes('='));
  const [recipe] = first ? splitWord(first, '::') : [];
  if (!recipe || !isLiteralName(recipe.text) || ENGLISH.test(recipe.text) || recipe.text.includes('/')) return [];
  const folders = invocation.folders?.flatMap(foldersUp) ?? homesOf(context.file);
  return missingFrom(taskFilesIn(folders, JUST.fileNames, context.workspace), recipe, JUST, invocation, context);
}

function taskFilesIn(folders: readonly string[], names: readonly string[], workspace: Workspace): string[] {
  return folders.flatMap(
    (folder) => names.map((name) => childOf(folder, name)).find((path) => workspace.isFile(path)) ?? [],
  );
}

function missingFrom(
  files: readonly string[],
  goal: Word,
  tool: Runner,
  invocation: Invocation,
  { file, workspace }: ReferenceContext,
): StaleTarget[] {
  const [taskFile] = files;
  const known: string[] = [];
  for (const path of files) {
    const names = workspace.shared(tool.namesIn, path);
    // `make lint/test` is how prose names two targets.
    if (!names || names.has(goal.text) || goal.text.split('/').every((part) => names.has(part))) return [];
    for (const name of names) known.push(name);
  }
  if (taskFile === undefined || known.some((name) => matchesPattern(goal.text, name))) return [];
  if (!invocation.folders && isIntroduced(workspace.lookup(tool.byName, goal.text), invocation, file)) return [];
  const nearest = misspeltName(
    goal.text,
    known.filter((name) => !/^\.|%/.test(name)),
  );
  return [{ name: goal.text, range: rangeOf(goal), nearest, taskFile }];
}

function matchesPattern(name: string, pattern: string): boolean {
  const stem = pattern.indexOf('%');
  return stem >= 0 && name.startsWith(pattern.slice(0, stem)) && name.endsWith(pattern.slice(stem + 1));
}
