import { findSecrets, maskerOf, maskSecrets, secretValuesOf, type Secret } from '@agentlint/syntax';
import type { FileConfig } from '../config/config';
import type { Reads } from '../footprint';
import type { SourceFile } from '../source-file';
import type { Workspace } from '../workspace';

type Masker = (message: string) => string;

/** Pass to `file.derive`, which finds them once for the engine and the rules. */
export function secretsOf(file: SourceFile): readonly Secret[] {
  return findSecrets(file.text);
}

/** The other files that a message about one file may quote. */
interface Quotable {
  readonly reads: Reads;
  readonly workspace: Workspace;
  readonly config: FileConfig;
}

const quotableOf = (): Quotable[] => [];

/** Returns the list in which to note what the file's references read. It starts with the file's config. */
export function readsFor(file: SourceFile, workspace: Workspace, config: FileConfig): Reads {
  const all = file.derive(quotableOf);
  const known = all.find((one) => one.workspace === workspace && one.config === config);
  if (known) return known.reads;
  const reads: Reads = config.layers.map((layer) => layer.file);
  all.push({ reads, workspace, config });
  return reads;
}

/** Hides the secrets of the file, of its config and of all that its references read, and any other by its shape. */
export function maskMessage(message: string, file: SourceFile): string {
  const others = file.derive(quotableOf).flatMap(({ reads, workspace }) => maskersOf(reads, workspace));
  return maskWith([file.derive(ownMasker), ...others], message);
}

/** The same for a message that may quote any of these files. */
export function maskQuotes(message: string, reads: Reads, workspace: Workspace): string {
  return maskWith(maskersOf(reads, workspace), message);
}

function maskWith(maskers: readonly Masker[], message: string): string {
  return maskers.reduce((masked, mask) => mask(masked), maskSecrets(message));
}

function ownMasker(file: SourceFile): Masker {
  return maskerOf(secretValuesOf(file.text));
}

/** A list that has grown since is looked at again. */
const searched = new WeakMap<Workspace, Map<string | Reads, { length: number; maskers: readonly Masker[] }>>();

/** One for each file that holds a secret, as few do. A file is searched once, and only when a message needs it. */
function maskersOf(read: string | Reads, workspace: Workspace): readonly Masker[] {
  let byRead = searched.get(workspace);
  if (!byRead) searched.set(workspace, (byRead = new Map()));
  const kept = byRead.get(read);
  if (kept?.length === read.length) return kept.maskers;
  let maskers: Masker[];
  if (typeof read === 'string') {
    const values = secretValuesOf(workspace.reread(read));
    maskers = values.length > 0 ? [maskerOf(values)] : [];
  } else maskers = [...new Set(read.flatMap((one) => maskersOf(one, workspace)))];
  byRead.set(read, { length: read.length, maskers });
  return maskers;
}
