import type { SourceFile } from '@agentlint/engine';
import {
  NodeCounter,
  parseShell,
  rangeOf,
  remembering,
  stringAt,
  valueAt,
  type Node,
  type ShellCommand,
  type StringNode,
} from '@agentlint/syntax';
import { hooksOf, versionLacking, type HookHandler } from './view';

/** A handler's command that a POSIX shell will read. Ranges in `commands` are offsets into `node.value`. */
export interface HookShellLine {
  readonly handler: HookHandler;
  readonly node: StringNode;
  readonly commands: readonly ShellCommand[];
}

const NO_LINES: readonly HookShellLine[] = [];
/** So small a file cannot reach the limit on shell code, so its nodes need no counting. */
const SMALL_FILE_BYTES = 20_000;
const SHORT_LINE = 500;
/** The projects of a workspace tend to start their hooks alike. */
const parseShortLine = remembering(100, (line): readonly ShellCommand[] => parseShell(line));

export function shellLinesOf(file: SourceFile): readonly HookShellLine[] {
  return hooksOf(file).handlers.length === 0 ? NO_LINES : file.derive(readShellLines);
}

function readShellLines(file: SourceFile): HookShellLine[] {
  const counter = new NodeCounter('shell code');
  const parse = (line: string): readonly ShellCommand[] =>
    file.bytes <= SMALL_FILE_BYTES && line.length <= SHORT_LINE ? parseShortLine(line) : parseShell(line, counter);
  return hooksOf(file).handlers.flatMap((handler) => {
    const node = commandOf(file, handler);
    if (!node || argumentsOf(file, handler) || stringAt(handler.node, 'shell')?.value === 'powershell') return [];
    return [{ handler, node, commands: parse(node.value) }];
  });
}

/** The command line, or the program that gets `argumentsOf`. */
export function commandOf(file: SourceFile, { type, node }: HookHandler): StringNode | undefined {
  if (type === undefined || !hooksOf(file).dialect.handlers.get(type)?.keys?.command) return undefined;
  const { commandKeys = ['command'], programKey } = hooksOf(file).dialect;
  return (programKey ? [...commandKeys, programKey] : commandKeys).map((key) => stringAt(node, key)).find(Boolean);
}

/** The handler's own list of arguments. With one, the command is started without a shell. */
export function argumentsOf(file: SourceFile, { node }: HookHandler): Node | undefined {
  const { argumentsKey, programKey } = hooksOf(file).dialect;
  if (argumentsKey === undefined || versionLacking(file, argumentsKey)) return undefined;
  const args = valueAt(node, argumentsKey);
  if (programKey === undefined) return args;
  const program = valueAt(node, programKey);
  return program && (args ?? { ...rangeOf(program), type: 'list', items: [] });
}
