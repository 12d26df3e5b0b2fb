import { formatFailures, plainLine, wantsColor, type Failure } from '@agentlint/api';
import { relative, resolve, sep } from 'node:path';

export type Output = NodeJS.WritableStream & { readonly isTTY?: boolean; readonly columns?: number };

/** What a command may use of the process, so that tests can run it in theirs. */
export interface Io {
  readonly cwd: string;
  readonly env: Readonly<Record<string, string | undefined>>;
  readonly stdin: NodeJS.ReadableStream & { readonly isTTY?: boolean };
  readonly stdout: Output;
  readonly stderr: Output;
  /** Ends a command that otherwise runs until the process is interrupted. */
  readonly signal?: AbortSignal;
  /** Set by `--no-color`. */
  noColor?: boolean;
  /** Set by a command whose caller would take any other exit code for an order to stop. */
  alwaysExitsZero?: boolean;
  /** A command sets this. */
  exitCode: number;
}

export function colorOn(io: Io, stream: Output): boolean {
  return !io.noColor && wantsColor(io.env, stream.isTTY === true);
}

/** Turns a path from the workspace root into one from the current folder. */
export function displayFrom(io: Io, root: string): (path: string) => string {
  return (path) => relative(io.cwd, resolve(root, path)).replaceAll(sep, '/') || '.';
}

/** A line for the user that is no part of the report. */
export function notify(io: Io, line: string): void {
  io.stderr.write(`${plainLine(line)}\n`);
}

export function printFailures(io: Io, failures: readonly Failure[] = []): void {
  if (failures.length > 0) io.stderr.write(formatFailures(failures, { color: colorOn(io, io.stderr) }));
}
