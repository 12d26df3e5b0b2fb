import { leavesWorkspace, resolvePath, type SourceFile } from '@agentlint/engine';
import {
  NodeCounter,
  parseShell,
  rangeInString,
  valueAt,
  stringsOf,
  textOf,
  type Node,
  type Range,
  type ShellCommand,
  type ShellPart,
  type ShellWord,
  type StringNode,
} from '@agentlint/syntax';
import { isInterpreter, programName, startOf, type Start } from '../programs';
import { words } from '../shape';
import { argumentsOf, commandOf, shellLinesOf, type HookShellLine } from './commands';
import { rootVariablesOf } from './dialects';
import { hooksOf, type HookHandler } from './view';

/** A script that a handler starts. The range is the word that names it. */
export interface ScriptUse extends Range {
  readonly event: string;
  /** From the workspace root. */
  readonly path: string;
  /** Absent where the script is started directly. */
  readonly interpreter?: string;
  /** The command tests something first or goes on after a failure, so the script may be optional. */
  readonly guarded: boolean;
  /** The path as written, where it starts from the folder that the session is in. */
  readonly relative?: string;
  /** Absent where it is no hook that starts it. */
  readonly handler?: HookHandler;
  /** `|| true` or the like follows it, so its exit status is lost. */
  readonly statusLost?: boolean;
  /** It gets no arguments, and the hook's own input. */
  readonly startedBare?: boolean;
}

/** Where paths start from, for one handler. */
interface Anchors {
  readonly event: string;
  readonly root: string;
  /** The variables that hold `root`. */
  readonly variables: readonly string[];
  readonly inPlugin: boolean;
}

type Located = Pick<ScriptUse, 'path' | 'relative'>;

/** The working folder: where the session is, one that `cd` chose, or one that only running would tell. */
type Folder = 'session' | 'unknown' | { readonly path: string };

const TESTS = new Set(words('[ [[ test command which type hash stat ls'));
const FOLDER_CHANGES = new Set(words('cd pushd popd'));
const BUILDERS = new Set(words('npm pnpm yarn npx bun make tsc cargo go git uv pip tar unzip cp rsync'));
const SCRIPT_EXTENSION = /\.(?:sh|bash|zsh|[cm]?[jt]s|py|rb|pl|php|ps1)$/;

/** The scripts whose path follows from the file alone. */
export function scriptUsesOf(file: SourceFile): ScriptUse[] {
  const { handlers } = hooksOf(file);
  if (handlers.length === 0) return [];
  const uses: ScriptUse[] = [];
  for (const { handler, node, commands } of shellLinesOf(file)) {
    const { event, root } = handler;
    if (root === undefined) continue;
    for (const use of usesInShell(node.value, commands, anchorsOf(file, event, root), firstFolderOf(file, handler))) {
      uses.push({ handler, ...placedInFile(use, file, node) });
    }
  }
  for (const handler of handlers) {
    const { event, root } = handler;
    const args = argumentsOf(file, handler);
    if (root === undefined || !args) continue;
    for (const use of useInArgs(file, handler, args, anchorsOf(file, event, root))) uses.push({ ...use, handler });
  }
  return uses;
}

function firstFolderOf(file: SourceFile, { node, root = '' }: HookHandler): Folder {
  const { folderKey } = hooksOf(file).dialect;
  const folder = folderKey === undefined ? undefined : valueAt(node, folderKey);
  if (!folder) return 'session';
  if (folder.type !== 'string') return 'unknown';
  const written = folder.value;
  return (/^(?:[/~]|\w+:)|[$%{\\]/.test(written) ? undefined : inWorkspace(resolvePath(root, written))) ?? 'unknown';
}

/** The commands of a hook's line whose working folder is known, taking the session to be at the project's root. */
export function commandsInFolders(file: SourceFile, line: HookShellLine): { command: ShellCommand; folder: string }[] {
  const { event, root } = line.handler;
  if (root === undefined) return [];
  const anchors = anchorsOf(file, event, root);
  let folder = firstFolderOf(file, line.handler);
  return line.commands.flatMap((command) => {
    if (FOLDER_CHANGES.has(command.words[0]?.text ?? ''))
      folder = folderAfter(line.node.value, command, folder, anchors);
    if (folder === 'unknown' || (folder === 'session' && anchors.inPlugin)) return [];
    return [{ command, folder: folder === 'session' ? root : folder.path }];
  });
}

function anchorsOf(file: SourceFile, event: string, root: string): Anchors {
  const { dialect, inPlugin } = hooksOf(file);
  return { event, root, inPlugin, variables: rootVariablesOf(dialect) };
}

function placedInFile(use: ScriptUse, file: SourceFile, node: StringNode): ScriptUse {
  const { start, end } = rangeInString(file.text, node, use);
  return { ...use, start, end };
}

/** The scripts of a command that a file gives outside its hooks and that runs as they do, such as a status line's. */
export function scriptUsesIn(file: SourceFile, node: StringNode, label: string): ScriptUse[] {
  const anchors = anchorsOf(file, label, file.root);
  const uses = usesInShell(node.value, parseShell(node.value), anchors, 'session');
  return uses.map((use) => placedInFile(use, file, node));
}

function useInArgs(file: SourceFile, handler: HookHandler, args: Node, anchors: Anchors): ScriptUse[] {
  const command = commandOf(file, handler);
  const folder = firstFolderOf(file, handler);
  const argv = command ? [command, ...stringsOf(args)] : [];
  const start = startOf(argv.map(({ value }) => value));
  const node = start && start.type !== 'input' ? argv[start.at] : undefined;
  if (!start || !node) return [];
  const range = { start: node.start, end: node.end };
  if (start.type === 'inline') {
    return usesInShell(node.value, parseShell(node.value), anchors, folder).map((use) => ({ ...use, ...range }));
  }
  const variable = anchors.variables.find((name) => node.value.startsWith(`\${${name}}`));
  const rest = node.value.slice(variable ? variable.length + '${}'.length : 0);
  if (/[$\\]/.test(rest) || !namesScript(node.value, start)) return [];
  const located = variable ? belowRoot(rest, anchors) : fromFolder(rest, folder, anchors);
  return located ? [{ ...range, ...located, event: anchors.event, ...interpreterOf(start), guarded: false }] : [];
}

function usesInShell(
  source: string,
  commands: readonly ShellCommand[],
  anchors: Anchors,
  initial: Folder,
  counter = new NodeCounter('shell code'),
): ScriptUse[] {
  const uses: ScriptUse[] = [];
  const lastRescue = commands.findLastIndex((command) => command.joinedBy === '||' && !fails(command));
  // What an earlier command names, it may have made or repaired.
  const mentioned = new Set<string>();
  let folder = initial;
  let tested = false;
  for (const [index, command] of commands.entries()) {
    const argv = command.words.map(({ text }) => text);
    const name = programName(argv[0] ?? '');
    const guarded = tested || command.conditional || index < lastRescue;
    const start = startOf(argv);
    const word = start && start.type !== 'input' ? command.words[start.at] : undefined;
    if (redefinesRoot(command, anchors)) break;
    if (FOLDER_CHANGES.has(name)) folder = folderAfter(source, command, folder, anchors);
    else if (word && start?.type === 'inline' && mentioned.size === 0) {
      for (const use of usesInShell(word.text, parseShell(word.text, counter), anchors, folder, counter)) {
        uses.push({ ...use, start: word.start, end: word.end, guarded: guarded || use.guarded });
      }
    } else if (word && start && namesScript(word.text, start) && !mentioned.has(programName(word.text))) {
      const located = locate(source, word, folder, anchors);
      const { event } = anchors;
      const startedBare = word === command.words.at(-1) && command.joinedBy !== '|' && command.depth === 0;
      const statusLost = hidesFailure(commands[index + 1]);
      if (located)
        uses.push({
          start: word.start,
          end: word.end,
          event,
          guarded,
          statusLost,
          startedBare,
          ...located,
          ...interpreterOf(start),
        });
    }
    if (TESTS.has(name) || BUILDERS.has(name)) tested = true;
    if (index + 1 < commands.length && !TESTS.has(name) && !FOLDER_CHANGES.has(name)) {
      for (const piece of textOf(source, command).split(/[\s"'<>/=]+/)) mentioned.add(piece.toLowerCase());
    }
  }
  return uses;
}

/** As in `|| exit 2`, which passes the failure on. */
function fails({ words: [program, status] }: ShellCommand): boolean {
  return program?.text === 'false' || (program?.text === 'exit' && status?.text !== '0');
}

function hidesFailure(next: ShellCommand | undefined): boolean {
  return next?.joinedBy === '||' && /^(?:true|:|exit 0)$/.test(next.words.map(({ text }) => text).join(' '));
}

function redefinesRoot({ assignments, words: argv }: ShellCommand, { variables }: Anchors): boolean {
  const assigned = argv.length === 0 ? assignments : argv[0]?.text === 'export' ? argv : [];
  return assigned.some(({ text }) => variables.some((name) => text.startsWith(`${name}=`)));
}

function interpreterOf(start: Start): Pick<ScriptUse, 'interpreter'> {
  return start.type === 'script' ? { interpreter: start.interpreter } : {};
}

/** A bare word is looked up on the PATH, and an interpreter may add an extension or take a package's name. */
function namesScript(text: string, start: Start): boolean {
  if (start.type === 'program') return text.includes('/');
  if (start.type !== 'script') return false;
  if (!isInterpreter(start.interpreter) && !/^(?:\.|\$)/.test(text) && !text.endsWith('.py')) return false;
  return SCRIPT_EXTENSION.test(text) || (/^(?:ba|z)?sh$/.test(start.interpreter) && text.includes('/'));
}

function folderAfter(source: string, command: ShellCommand, folder: Folder, anchors: Anchors): Folder {
  const [program, target] = command.words;
  if (program?.text !== 'cd' || !target || target.text.startsWith('-')) return 'unknown';
  if (command.depth > 0 || command.conditional || command.joinedBy === '||') return 'unknown';
  const located = locate(source, target, folder, anchors);
  // A plugin's hook starts in the user's project, which is not in this workspace.
  const elsewhere = located?.relative !== undefined && anchors.inPlugin;
  return located && !elsewhere ? { path: located.path } : 'unknown';
}

function locate(source: string, word: ShellWord, folder: Folder, anchors: Anchors): Located | undefined {
  // A backslash is a Windows separator as often as an escape.
  if (/\\[^ ]/.test(textOf(source, word))) return undefined;
  const [first, ...others] = word.parts;
  const anchored = first !== undefined && first.type !== 'literal';
  let rest = '';
  for (const part of anchored ? others : word.parts) {
    if (part.type !== 'literal' || (!part.quoted && /[*?[{]/.test(part.value))) return undefined;
    rest += part.value;
  }
  if (/[$%<]|\{\{/.test(rest)) return undefined;
  if (!anchored) return fromFolder(rest, folder, anchors);
  return holdsRoot(first, rest, anchors) ? belowRoot(rest, anchors) : undefined;
}

function holdsRoot(part: ShellPart, rest: string, { root, variables, inPlugin }: Anchors): boolean {
  if (part.type === 'variable') return variables.includes(part.name);
  // The repository may begin above the workspace; a tool's folder right below its root shows that it does not.
  const isGitRoot = part.type === 'substitution' && part.source.trim() === 'git rev-parse --show-toplevel';
  return isGitRoot && root === '' && !inPlugin && /^\/\.\w+\/hooks\//.test(rest);
}

function belowRoot(rest: string, { root }: Anchors): Located | undefined {
  return rest === '' || rest.startsWith('/') ? inWorkspace(resolvePath(root, rest.replace(/^\/+/, ''))) : undefined;
}

function fromFolder(written: string, folder: Folder, { root }: Anchors): Located | undefined {
  if (folder === 'unknown' || /^(?:[/~]|\w+:)/.test(written)) return undefined;
  if (folder !== 'session') return inWorkspace(resolvePath(folder.path, written));
  const located = inWorkspace(resolvePath(root, written));
  return located && { ...located, relative: written };
}

function inWorkspace(path: string): Located | undefined {
  return leavesWorkspace(path) ? undefined : { path };
}
