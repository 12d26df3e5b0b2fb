import { matchesGlobs, nameOf, relativePath, type Reference, type SourceFile } from '@agentlint/engine';
import { argumentsOf, commandOf } from '@agentlint/harness/hooks/commands';
import { scriptUsesIn, scriptUsesOf, type ScriptUse } from '@agentlint/harness/hooks/script-uses';
import { hooksOf, type HookHandler } from '@agentlint/harness/hooks/view';
import { startOf } from '@agentlint/harness/programs';
import {
  parseShell,
  rangeInString,
  rangeOf,
  stringAt,
  stringsOf,
  textOf,
  type Range,
  type ShellCommand,
  type StringNode,
} from '@agentlint/syntax';
import { entriesCovering, type Covering } from './covering';
import { entriesOf } from './entries';
import { matchesAddress, matchesCommand } from './patterns';

/** One thing that a hook starts. */
export interface Started extends Range {
  readonly event: string;
  /** A command's words, or an address. */
  readonly argv: readonly string[];
  /** From the workspace root, where the command starts a script whose place follows from the file. */
  readonly script?: string;
  readonly isAddress?: true;
  /** The handler's whole command, which a policy may approve as it stands. */
  readonly line?: string;
}

/** What the shell does itself, and the usual way to find the repository's root. */
const STARTS_NOTHING = /^(?:(?:cd|exit|true|false|:|test|\[\[?|set|echo|printf)(?: |$)|git rev-parse --show-toplevel$)/;
const AS_ROOT = /(?:^|\/)(?:sudo|doas)$/;
const WRITES_NO_FILE = /^\s*(?:[12-]|\/dev\/null)(?![\w/.-])/;

export const hookEntries: Reference<readonly Covering[]> = (context) =>
  entriesOf(context.config).length === 0 || hooksOf(context.file).handlers.length === 0
    ? []
    : entriesCovering(context, ({ hooks }) => hooks !== undefined);

/** On every operating system for which a handler has a command. */
export function startedBy(file: SourceFile): Started[] {
  const { dialect, handlers } = hooksOf(file);
  const uses = scriptUsesOf(file);
  const keys = [...(dialect.commandKeys ?? ['command']), ...(dialect.otherCommandKeys ?? [])];
  return handlers.flatMap((handler): Started[] => {
    const { event, node } = handler;
    const usual = commandOf(file, handler);
    const own = uses.filter((use) => use.handler === handler);
    const others = keys.flatMap((key) => stringAt(node, key) ?? []).filter((one) => one !== usual);
    const url = stringAt(node, 'url');
    return [
      ...(usual ? inUsualCommand(file, handler, usual, own) : []),
      ...others.flatMap((one) => inLine(file, event, one, scriptUsesIn(file, one, event))),
      ...(url ? [{ ...rangeOf(url), event, argv: [url.value], isAddress: true as const }] : []),
    ];
  });
}

function inUsualCommand(file: SourceFile, handler: HookHandler, command: StringNode, uses: ScriptUse[]): Started[] {
  const args = argumentsOf(file, handler);
  if (!args) return inLine(file, handler.event, command, uses);
  const argv = [command, ...stringsOf(args)].map(({ value }) => value);
  return inWords(argv, { ...rangeOf(command), event: handler.event }, uses);
}

function inLine(file: SourceFile, event: string, node: StringNode, uses: ScriptUse[]): Started[] {
  return commandsIn(node.value).flatMap(({ argv, command }) => {
    const range = rangeOf(rangeInString(file.text, node, command));
    const own = uses.filter(({ start }) => start >= range.start && start < range.end);
    return inWords(argv, { ...range, event }, own).map((one) => ({ ...one, line: node.value.trim() }));
  });
}

/** Takes each script out of `uses`, so that it vouches for one command alone. */
function inWords(argv: readonly string[], place: Range & { readonly event: string }, uses: ScriptUse[]): Started[] {
  const start = startOf(argv);
  const word = start && start.type !== 'input' ? (argv[start.at] ?? '') : '';
  if (start?.type === 'inline') return commandsIn(word).flatMap((inner) => inWords(inner.argv, place, uses));
  if (argv.slice(0, start?.type === 'input' ? 0 : start?.at).some((one) => AS_ROOT.test(one)))
    return [{ ...place, argv }];
  const at = uses.findIndex(({ path }) => nameOf(path) === nameOf(word));
  return [{ ...place, argv, script: at < 0 ? undefined : uses.splice(at, 1)[0]?.path }];
}

function commandsIn(line: string): { argv: string[]; command: ShellCommand }[] {
  return parseShell(line).flatMap((command) => {
    const argv = command.words.map(({ text }) => text);
    const writes = command.redirections.some(
      ({ operator, end }) => operator.includes('>') && !WRITES_NO_FILE.test(line.slice(end)),
    );
    if (argv.length > 0 && !STARTS_NOTHING.test(argv.join(' '))) return [{ argv, command }];
    return writes ? [{ argv: [textOf(line, command)], command }] : [];
  });
}

export function isApprovedHook(
  { argv, script, isAddress, line }: Started,
  { entry: { hooks = [] }, folder }: Covering,
): boolean {
  if (line !== undefined && hooks.includes(line)) return true;
  if (isAddress) return hooks.some((pattern) => matchesAddress(argv[0] ?? '', pattern));
  if (script !== undefined && matchesGlobs(relativePath(folder, script), hooks)) return true;
  // A relative path is matched only once it is known where it leads.
  const commands = hooks.filter((pattern) => /\s|^[/~$]|^[^/]*$/.test(pattern));
  return commands.some((pattern) => matchesCommand(argv, pattern));
}
