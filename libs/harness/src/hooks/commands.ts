import type { SourceFile } from '@agentlint/engine';
import {
  NodeCounter,
  parseShell,
  stringAt,
  valueAt,
  type Node,
  type ShellCommand,
  type StringNode,
} from '@agentlint/syntax';
import { hooksOf, type HookHandler } from './view';

/** A handler's command that a POSIX shell will read. Ranges in `commands` are offsets into `node.value`. */
export interface HookShellLine {
  readonly handler: HookHandler;
  readonly node: StringNode;
  readonly commands: readonly ShellCommand[];
}

const NO_LINES: readonly HookShellLine[] = [];

export function shellLinesOf(file: SourceFile): readonly HookShellLine[] {
  return hooksOf(file).handlers.length === 0 ? NO_LINES : file.derive(readShellLines);
}

function readShellLines(file: SourceFile): HookShellLine[] {
  const counter = new NodeCounter('shell code');
  return hooksOf(file).handlers.flatMap((handler) => {
    const node = commandOf(handler);
    if (!node || argumentsOf(file, handler) || stringAt(handler.node, 'shell')?.value === 'powershell') return [];
    return [{ handler, node, commands: parseShell(node.value, counter) }];
  });
}

export function commandOf(handler: HookHandler): StringNode | undefined {
  return handler.type === 'command' ? stringAt(handler.node, 'command') : undefined;
}

/** The handler's own list of arguments. With one, the command is started without a shell. */
export function argumentsOf(file: SourceFile, handler: HookHandler): Node | undefined {
  const { argumentsKey } = hooksOf(file).dialect;
  return argumentsKey === undefined ? undefined : valueAt(handler.node, argumentsKey);
}
