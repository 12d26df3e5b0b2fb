import { decode, MAX_FILE_BYTES, type Decoded } from '@agentlint/syntax';
import type { Repository } from '../git/repository';

/** `special` is a pipe, socket or device, which reading could block on. */
export type EntryType = 'file' | 'folder' | 'link' | 'special';

export const NO_ENTRIES: ReadonlyMap<string, EntryType> = new Map();

export interface Content extends Decoded {
  /** On disk. Past the limit, the text is left empty. */
  readonly bytes: number;
}

/** What a session asks of git. */
export type GitFacts = Pick<Repository, 'setup' | 'failure' | 'skipped' | 'tracks' | 'tracksFileIn' | 'crlfCause'>;

/** All that a session reads: a clone on the file system, or a tree that is stored elsewhere. Paths are from the root. */
export interface Disk {
  /** Absolute. Installed packages are looked for from here. */
  readonly root: string;
  readonly git: GitFacts;
  absolute(path: string): string;
  fromAbsolute(absolute: string): string;
  /** Empty where there is no such folder. */
  list(folder: string): ReadonlyMap<string, EntryType>;
  /** Throws an `InputError` where it cannot. */
  read(path: string): Content;
  /** Lets go of what it keeps from earlier reads. */
  forget?(): void;
  /** Whether `read` would find a regular file, ignored or not. */
  isFile(path: string): boolean;
  /** From the link's folder. */
  linkTarget(path: string): string;
  /** Undefined where there is no way to tell. */
  isExecutable(path: string): boolean | undefined;
  /** Whether a sparse checkout leaves out this listed file or folder. */
  isAbsent(path: string): boolean;
  /** Whether a symbolic link lies here as a text file that holds its target. */
  isLinkAsText(path: string): boolean;
  /** The files below a folder that differ from the last commit. Undefined where there is no repository. */
  uncommitted(folder: string): readonly string[] | undefined;
}

export function tooLarge(bytes: number): Content {
  return { text: '', encoding: 'utf-8', bom: false, bytes };
}

export function contentOf(buffer: Buffer): Content {
  const { text, encoding, bom } = decode(buffer);
  return { text, encoding, bom, bytes: buffer.length };
}

/** For bytes that are in memory already. */
export function contentWithinLimit(buffer: Buffer): Content {
  return buffer.length > MAX_FILE_BYTES ? tooLarge(buffer.length) : contentOf(buffer);
}
