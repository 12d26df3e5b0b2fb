import type { KindId } from '../tool';

/** What a tool writes to a hook's standard input. */
export type HookEvent = Readonly<Record<string, unknown>>;

/** How one client tells a hook of an edit, and takes its answer. */
export interface EditProtocol {
  /** Absolute, or from the event's `cwd`. Empty for any other event, and for another client's. */
  editedIn(event: HookEvent): readonly string[];
  /** The output that shows the agent this text, and leaves the call's own result as it is. */
  answer(text: string): object;
}

/** How a command is run after each of a tool's edits. */
export interface AfterEdit {
  readonly protocols: readonly EditProtocol[];
  /** The JSON file that gets the hook, from the folder in which the tool is started. */
  readonly file: string;
  readonly kind: KindId;
  /** What that file needs beside `hooks`. */
  readonly required?: Readonly<Record<string, unknown>>;
  readonly event: string;
  /** The item for the event's list. */
  entry(command: string): object;
  /** What a person must still do before the hook runs. */
  readonly caveat?: string;
}

const TIMEOUT_SECONDS = 30;

export function timeoutIn(unit: 'seconds' | 'milliseconds'): number {
  return unit === 'seconds' ? TIMEOUT_SECONDS : TIMEOUT_SECONDS * 1000;
}

/** The text at these keys, as a list of one or none. */
export function textAt(value: unknown, ...keys: readonly string[]): string[] {
  const found = keys.reduce<unknown>((inner, key) => (Object(inner) as HookEvent)[key], value);
  return typeof found === 'string' && found !== '' ? [found] : [];
}

/** The files that a `*** Begin Patch` text adds, changes, moves or deletes. */
export function patchedFiles(patch: string): string[] {
  const headers = patch.matchAll(/^\*\*\* (?:(?:Add|Update|Delete) File|Move to): (.+)$/gm);
  return [...headers].map(([, path = '']) => path.trim());
}

/** The protocol that most tools have, under their own names for the event and the editing tools. */
export function usualProtocol(
  event: string,
  tools: readonly string[],
  pathsIn: (input: unknown) => readonly string[] = (input) => textAt(input, 'file_path'),
): EditProtocol {
  return {
    editedIn: ({ hook_event_name, tool_name, tool_input }) =>
      hook_event_name === event && tools.includes(String(tool_name)) ? pathsIn(tool_input) : [],
    answer: (additionalContext) => ({ hookSpecificOutput: { hookEventName: event, additionalContext } }),
  };
}
