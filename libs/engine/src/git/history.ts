import fs from 'node:fs';
import { join } from 'node:path';
import { MAX_FILE_BYTES, quote } from '@agentlint/syntax';
import { causeOf, InputError } from '../failure';
import type { SnapshotEntry } from '../tree/snapshot';
import { Blobs, pastLimit, type Blob } from './blobs';
import { ABSENT_MODE, filesByIndex, filesInTree } from './commit-files';
import { gitFoldersOf, type GitFolders } from './folders';
import { MODES } from './git-index';
import { recordsOf, runGit, startGit, type GitOutput } from './run';

export interface TreeEntry extends SnapshotEntry {
  /** Git's id of the content. Absent for what only the working tree has. */
  readonly id?: string;
}

export type Tree = ReadonlyMap<string, TreeEntry>;

/** The files of a workspace at two points of its history. An unchanged file is one object in both. */
export interface Comparison {
  readonly before: Tree;
  readonly after: Tree;
  readonly changed: readonly string[];
  /** Those that come, or point at another commit. Their files are in neither tree. */
  readonly submodules: readonly string[];
  /** Reads in one go what is about to be read. */
  preload(entries: readonly TreeEntry[]): void;
  /** The new path by the old one. */
  renames(): ReadonlyMap<string, string>;
}

const TYPES: Readonly<Record<string, TreeEntry['type']>> = { [MODES.link]: 'link', [MODES.executable]: 'executable' };
const DIFF = ['diff', '-z', '--relative', '--no-abbrev', '--no-ext-diff', '--no-textconv', '--ignore-submodules=dirty'];
const FETCH_MORE = "This clone is shallow: run 'git fetch --unshallow', or in GitHub Actions set 'fetch-depth: 0'.";

class StoredEntry implements TreeEntry, Blob {
  constructor(
    readonly type: TreeEntry['type'],
    readonly path: string,
    readonly id: string,
    private readonly blobs: Blobs,
  ) {}

  bytes(): Buffer {
    return this.blobs.read(this);
  }
}

/** A repository's commits, read from git's objects. Nothing is checked out or written. */
export class History {
  private readonly folders: GitFolders;
  private untracked: Promise<GitOutput | undefined> | undefined;

  constructor(root: string) {
    const folders = gitFoldersOf(root);
    if (!folders) throw new InputError({ message: 'this folder is in no git repository, so it has no history.' });
    this.folders = folders;
  }

  /** The commit that each name stands for, where there is one. */
  find(refs: readonly string[]): (string | undefined)[] {
    const input = refs.map((ref) => `${ref.replace(/[\r\n\0]/g, ' ')}^{commit}\n`).join('');
    const lines = this.textOf(runGit(this.folders, ['cat-file', '--batch-check'], input)).split('\n');
    return refs.map((_, at) => /^([\da-f]{40,}) commit \d+$/.exec(lines[at] ?? '')?.[1]);
  }

  /** A fresh clone has most branches only under `origin`. Throws where there is no such commit. */
  commit(ref: string): string {
    const found = this.find([ref, `origin/${ref}`]).find(Boolean);
    if (found) return found;
    const help = this.isShallow ? FETCH_MORE : 'Fetch it, or name another with --base or --head.';
    throw new InputError({ message: `git knows no commit ${quote(ref)}. ${help}` });
  }

  mergeBase(base: string, head: string): string {
    const found = String(runGit(this.folders, ['merge-base', base, head])?.stdout ?? '').trim();
    if (found) return found;
    throw new InputError({
      message: `the base and the head share no commit.${this.isShallow ? ` ${FETCH_MORE}` : ''}`,
    });
  }

  /** Empty where the commit has no such file. */
  textAt(commit: string, path: string): string {
    return String(runGit(this.folders, ['cat-file', 'blob', `${commit}:./${path}`])?.stdout ?? '');
  }

  /** The slowest part of a comparison with the working tree. It needs no commit, so it may be started early. */
  findUntracked(): Promise<GitOutput | undefined> {
    return (this.untracked ??= startGit(this.folders, ['ls-files', '-z', '--others', '--exclude-standard']));
  }

  /** Without `head`, the other side is the working tree, with the untracked files that git does not ignore. */
  async compare(base: string, head: string | undefined): Promise<Comparison> {
    const diff = [...(head ? [] : this.withoutFilters()), ...DIFF];
    const range = [base, ...(head ? [head] : []), '--'];
    // It goes through the whole working tree, and does so while the base is read.
    const differences = startGit(this.folders, [...diff, '--raw', '--no-renames', ...range]);

    const all: StoredEntry[] = [];
    const blobs = new Blobs(this.folders, all);
    const before = new Map<string, TreeEntry>();
    const files =
      (head ? undefined : filesByIndex(this.folders, base)) ??
      filesInTree(this.records(runGit(this.folders, ['ls-tree', '-r', '-z', base])));
    files.forEach(({ mode, id }, path) => {
      if (mode === MODES.submodule) return;
      const entry = new StoredEntry(TYPES[mode] ?? 'file', path, id, blobs);
      all.push(entry);
      before.set(path, entry);
    });

    const after = new Map(before);
    const [changed, submodules] = [new Set<string>(), [] as string[]];
    const raw = this.records(await differences);
    for (let at = 0; at < raw.length; at += 2) {
      const [[, mode = '', , id = ''], path = ''] = [(raw[at] ?? '').split(' '), raw[at + 1]];
      const type = TYPES[mode] ?? 'file';
      changed.add(path);
      if (mode === MODES.submodule) submodules.push(path);
      if (mode === ABSENT_MODE || mode === MODES.submodule) after.delete(path);
      else after.set(path, /^0+$/.test(id) ? this.onDisk(path, type) : new StoredEntry(type, path, id, blobs));
    }
    for (const path of head ? [] : this.records(await this.findUntracked())) {
      // A name that ends in a slash is a repository of its own.
      if (path.endsWith('/')) continue;
      changed.add(path);
      after.set(path, this.onDisk(path));
    }
    return {
      before,
      after,
      changed: [...changed].sort(),
      submodules,
      preload: (entries) => blobs.load(entries.flatMap(({ id }) => id ?? [])),
      renames: () => this.renamesIn([...diff, '--name-status', '-M', '--diff-filter=R', ...range]),
    };
  }

  private renamesIn(args: readonly string[]): Map<string, string> {
    const records = recordsOf(runGit(this.folders, args)) ?? [];
    const renames = new Map<string, string>();
    for (let at = 0; at < records.length; at += 3) renames.set(records[at + 1] ?? '', records[at + 2] ?? '');
    return renames;
  }

  /** Git would pass the working tree's files through the filters that its .gitattributes name, which are programs. */
  private withoutFilters(): string[] {
    const keys = recordsOf(runGit(this.folders, ['config', '-z', '--name-only', '--get-regexp', '^filter\\.'])) ?? [];
    return keys.flatMap((key) => ['-c', `${key}=`]);
  }

  private onDisk(path: string, known?: TreeEntry['type']): TreeEntry {
    const absolute = join(this.folders.root, path);
    const stats = fs.lstatSync(absolute, { throwIfNoEntry: false });
    const read = (): Buffer => {
      if (stats?.isSymbolicLink()) return fs.readlinkSync(absolute, 'buffer');
      if (!stats?.isFile()) return Buffer.alloc(0);
      return stats.size > MAX_FILE_BYTES ? pastLimit() : fs.readFileSync(absolute);
    };
    return {
      type: known ?? (stats?.isSymbolicLink() ? 'link' : (stats?.mode ?? 0) & 0o100 ? 'executable' : 'file'),
      bytes() {
        try {
          return read();
        } catch (error) {
          throw new InputError({ file: path, message: `cannot be read: ${causeOf(error)}` });
        }
      },
    };
  }

  private get isShallow(): boolean {
    return fs.existsSync(join(this.folders.common, 'shallow'));
  }

  private records(output: GitOutput | undefined): string[] {
    return this.textOf(output).split('\0').slice(0, -1);
  }

  private textOf(output: GitOutput | undefined): string {
    if (!output) throw new InputError({ message: 'git is not installed, and only it can read the history.' });
    if (output.complaint === undefined) return output.stdout.toString();
    const complaint = output.complaint.replaceAll(this.folders.top, '.');
    throw new InputError({ message: `git cannot read this repository (${complaint}).` });
  }
}
