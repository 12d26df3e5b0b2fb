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
/** In all of a file's lines. So few cannot reach the limit on shell code, so their nodes need no counting. */
const FEW_CHARACTERS = 2000;
/** The projects of a workspace tend to start their hooks alike. */
const parseUncounted = remembering(100, (line): readonly ShellCommand[] => parseShell(line));

export function shellLinesOf(file: SourceFile): readonly HookShellLine[] {
  return hooksOf(file).handlers.length === 0 ? NO_LINES : file.derive(readShellLines);
}

function readShellLines(file: SourceFile): HookShellLine[] {
  const lines = hooksOf(file).handlers.flatMap((handler) => {
    const node = commandOf(file, handler);
    if (!node || argumentsOf(file, handler) || stringAt(handler.node, 'shell')?.value === 'powershell') return [];
    return { handler, node };
  });
  const characters = lines.reduce((sum, { node }) => sum + node.value.length, 0);
  const counter = characters > FEW_CHARACTERS ? new NodeCounter('shell code') : undefined;
  return lines.map(({ handler, node }) => ({
    handler,
    node,
    commands: counter ? parseShell(node.value, counter) : parseUncounted(node.value),
  }));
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
