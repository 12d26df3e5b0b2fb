import { InputError, type Workspace } from '@agentlint/engine';
import { isRecord, mergeConflictIn, quote } from '@agentlint/syntax';

const VERSION = 1;
/** The tools that the packs replace keep state under the same names. */
const TOOL = 'agentlint';

type Values = Readonly<Record<string, unknown>>;

/**
 * Undefined where there is no state yet. Throws where there is one that cannot be trusted, so that it is never
 * overwritten. `interpret` returns undefined for values of the wrong shape.
 */
export function readState<T>(
  workspace: Workspace,
  path: string,
  interpret: (values: Values) => T | undefined,
): T | undefined {
  const text = workspace.read(path);
  if (text === undefined) return undefined;
  const refusal = (cause: string, remedy: string): InputError => {
    const afresh = "To start afresh, delete it and run 'agentlint --write-state'.";
    return new InputError({ file: path, message: `${cause}, and is left as it is. ${remedy} ${afresh}` });
  };
  const damaged = (cause: string): InputError => refusal(`this state is damaged (${cause})`, 'Restore it from git.');

  const values = parse(text);
  if (!isRecord(values)) throw damaged(mergeConflictIn(text) ? 'it holds a merge conflict' : 'it is not a JSON object');
  if (values.version !== undefined && values.version !== VERSION) {
    const version = quote(JSON.stringify(values.version));
    throw refusal(`this state has the unknown version ${version}`, 'A newer agentlint may read it.');
  }
  if (values.tool !== TOOL) throw refusal('this state was not written by agentlint', 'It cannot be converted.');
  const state = values.version === VERSION ? interpret(values) : undefined;
  if (state === undefined) throw damaged('a value is missing or of the wrong form');
  return state;
}

function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** State that git ignores differs between clones, so it is neither read nor written. */
export function isStateIgnored(workspace: Workspace, path: string): boolean {
  return workspace.status(path) === 'unjudged';
}

export function formatState(values: Values): string {
  return `${JSON.stringify({ version: VERSION, tool: TOOL, ...values }, null, 2)}\n`;
}
