import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { join } from 'node:path';
import {
  causeOf,
  failuresOf,
  InputError,
  isWithin,
  staysInside,
  testInputAround,
  writeAtomically,
  type Failure,
  type FileResult,
  type Overlay,
  type Role,
  type Selection,
  type Session,
  type StateWriter,
} from '@agentlint/engine';
import { CATALOG, openSession, type OpenOptions } from '../catalog';

export interface StateOutcome {
  readonly written: readonly string[];
  /** The earlier text of each state that had one. A report made with it still tells what has moved since. */
  readonly replaced: Overlay;
  readonly failures: readonly Failure[];
}

/** Updates the state of each pack that the selection touches. `fix` asks only those that follow a fixing run. */
export async function writeState(
  options: OpenOptions,
  { folders = [], files = [] }: Selection,
  cause: 'request' | 'fix',
): Promise<StateOutcome> {
  const writers = CATALOG.stateWriters.filter((writer) => cause === 'request' || writer.afterFix);
  const written: string[] = [];
  const replaced: Record<string, { text: string }> = {};
  const failures: Failure[] = [];
  // State speaks for its whole folder, so neither a choice of paths nor of rules may narrow what "clean" means.
  const session = openSession({ ...options, select: undefined, ignore: undefined });
  const touches = (root: string): boolean =>
    [...folders, ...files].some((path) => isWithin(path, root)) || folders.some((folder) => isWithin(root, folder));
  const searched = ['', ...[...folders, ...files].flatMap((path) => testInputAround(path) ?? [])];
  const subjects = writers.length > 0 ? session.discoverByPlace({ folders: [...new Set(searched)] }).subjects : [];

  for (const writer of writers) {
    for (const { path, roles } of subjects) {
      const role = roles.find(({ kind, root }) => kind === writer.kind && touches(root));
      if (!role) continue;
      const results = await session.check(subjects.filter((subject) => isWithin(subject.path, role.root)));
      // State made without a file that could not be read would drop it.
      const failed = results.flatMap((result) => result.failures);
      if (cause === 'request') failures.push(...failed);
      if (failed.length > 0 || (writer.needsCleanRun && results.some(hasError))) continue;
      try {
        const update = writeOne(session, writer, path, role);
        if (update) written.push(update.path);
        if (update?.before !== undefined) replaced[update.path] = { text: update.before };
      } catch (error) {
        failures.push(...failuresOf(error, path));
      }
    }
  }
  return { written, replaced, failures };
}

const hasError = ({ diagnostics }: FileResult): boolean => diagnostics.some(({ severity }) => severity === 'error');

function writeOne(
  session: Session,
  writer: StateWriter,
  configPath: string,
  role: Role,
): { path: string; before?: string } | undefined {
  const context = session.contextFor(configPath, role);
  const state = context && writer.next(context);
  const before = state && session.workspace.read(state.path);
  if (!state || before === state.text) return undefined;
  writeInside(session.options.root, state.path, state.text);
  return { path: state.path, before };
}

/** Throws an InputError that names the file. */
export function writeInside(root: string, path: string, text: string): void {
  try {
    if (!staysInside(root, path)) throw new Error('a symbolic link leads out of the workspace');
    if (fs.existsSync(join(root, path)) && !isUtf8(fs.readFileSync(join(root, path)))) {
      throw new Error('it is not valid UTF-8. Save it as UTF-8, or delete it');
    }
    writeAtomically(join(root, path), text);
  } catch (error) {
    throw new InputError({ file: path, message: `cannot be written: ${causeOf(error)}` });
  }
}
