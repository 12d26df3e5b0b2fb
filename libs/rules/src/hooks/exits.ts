import { nameOf, withoutComments, type HookCode } from '@agentlint/harness/hooks/code';
import type { Range, ShellCommand } from '@agentlint/syntax';

/** A place where code ends itself with a status that is written out. */
export interface Exit extends Range {
  readonly status: number;
  /** What it prints just before. */
  readonly message: string;
  /** It follows a comparison directly, without a word. */
  readonly onMatch: boolean;
}

const PRINTERS = /^(?:echo|printf|cat|log\w*|err\w*|warn\w*)$/;
const EXIT_CALL = /\b(?:(?:sys|process|Deno)\.exit|exit|SystemExit)\((\d)\)/g;
const PRINT_CALL = /\b(?:print|puts|console\.\w+|std(?:err|out)\.write)\(/;
/** How far before an exit its message is looked for. */
const MOST_COMMANDS = 12;
const MOST_CHARACTERS = 600;

export function exitsOf({ text, commands }: HookCode): Exit[] {
  if (!commands) return exitCalls(withoutComments(text));
  const outer = commands.filter(({ parent }) => !parent);
  return [...exitsInShell(text, outer), ...exitsInOneLiner(outer.at(-1))];
}

/** As in `node -e '…'`, whose status is the hook's where nothing follows it. */
function exitsInOneLiner(command: ShellCommand | undefined): Exit[] {
  const [, option, code] = command?.words ?? [];
  if (!command || !code || !/^(?:node -e|python[\d.]* -c)$/.test(`${nameOf(command)} ${option?.text}`)) return [];
  return exitCalls(code.text).map((exit) => ({ ...exit, start: code.start, end: code.end }));
}

function exitsInShell(text: string, commands: readonly ShellCommand[]): Exit[] {
  return commands.flatMap((command, index) => {
    const status = command.words[1]?.text ?? '';
    if (nameOf(command) !== 'exit' || !/^\d$/.test(status)) return [];
    const before = commands.slice(Math.max(0, index - MOST_COMMANDS), index);
    const from = before.findLastIndex((one) => one.branch !== command.branch || !PRINTERS.test(nameOf(one))) + 1;
    const first = before[from];
    const previous = before.at(-1);
    const onMatch = !first && previous !== undefined && command.joinedBy !== '||' && compares(previous);
    const message = first ? text.slice(first.start, command.start) : '';
    return [{ start: command.start, end: command.end, status: Number(status), message, onMatch }];
  });
}

function compares(command: ShellCommand): boolean {
  const name = nameOf(command);
  if (name === 'grep') return command.joinedBy === '|';
  return name === '[[' && command.words.some(({ text }) => text === '=~' || text.includes('*'));
}

function exitCalls(text: string): Exit[] {
  return [...text.matchAll(EXIT_CALL)].map(({ 0: written, 1: status, index }) => {
    const lines = text.slice(Math.max(0, index - MOST_CHARACTERS), index).split('\n');
    const indentOf = (line = ''): number => line.length - line.trimStart().length;
    const indent = indentOf(lines.at(-1));
    // The lines of its own block, or of a call that continues in it.
    const from = lines.findLastIndex((line) => line.trim() !== '' && indentOf(line) < indent) + 1;
    const block = indent === 0 ? (lines.at(-1) ?? '').replace(/.*(?:\) ?\{|exit\()/, '') : lines.slice(from).join('\n');
    const message = block.slice(PRINT_CALL.exec(block)?.index ?? block.length);
    return { start: index, end: index + written.length, status: Number(status), message, onMatch: false };
  });
}
