import fs from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { causeOf, childOf, InputError, isWithin, parentOf, Repository, type Observed } from '@agentlint/engine';

/** An editor's save or a checkout is a burst of events. It is over after this much quiet, or this long at most. */
const QUIET_MS = 40;
const LONGEST_BURST_MS = 500;
const LONGEST_WAIT_MS = 2 ** 31 - 1;
/** The engine reports these itself when it comes to read the folder. */
const UNWATCHABLE = new Set(['ENOENT', 'ENOTDIR', 'EACCES', 'EPERM', 'ELOOP', 'ENAMETOOLONG']);

/** Stands for a change to any of git's own files, wherever they lie. */
export const GIT_EVENT = '.git/index';

/** By path: whether it may have come, gone or been replaced, rather than only edited. */
export type Events = ReadonlyMap<string, boolean>;

class NotifyingSet extends Set<string> {
  constructor(private readonly onAdd: (value: string) => void) {
    super();
  }

  override add(value: string): this {
    this.onAdd(value);
    return super.add(value);
  }
}

class NotifyingMap<T> extends Map<string, T> {
  constructor(private readonly onSet: (key: string) => void) {
    super();
  }

  override set(key: string, value: T): this {
    this.onSet(key);
    return super.set(key, value);
  }
}

/** Watches exactly the folders that sessions look into, so never an ignored one unless the config names a file there. */
export class FolderWatcher {
  /** For the sessions. A folder is watched before it is read, so no change falls in between. */
  readonly observed: Required<Observed> = {
    folders: new NotifyingMap((folder) => this.watch(folder)),
    files: new NotifyingSet((file) => this.watch(parentOf(file))),
    git: { answers: new Map(), sources: new NotifyingSet((file) => this.watchForGit(dirname(file))) },
  };
  private readonly watchers = new Map<string, fs.FSWatcher>();
  private readonly gitWatchers = new Map<string, fs.FSWatcher>();
  private events = new Map<string, boolean>();
  private failure: InputError | undefined;
  private wake: (() => void) | undefined;

  constructor(private readonly root: string) {}

  /** The next burst of changes, or undefined once the signal ends the wait. */
  async next(signal?: AbortSignal): Promise<Events | undefined> {
    if (this.failure) throw this.failure;
    while (this.events.size === 0 && !signal?.aborted) await this.nextEvent(LONGEST_WAIT_MS, signal);
    const deadline = Date.now() + LONGEST_BURST_MS;
    while (!signal?.aborted && Date.now() < deadline && (await this.nextEvent(QUIET_MS, signal)));
    if (signal?.aborted) return undefined;

    const { events } = this;
    this.events = new Map();
    // A watcher stays with a folder that is moved or deleted. The next look starts one on what is there now.
    for (const [path, moved] of events) if (moved && this.watchers.has(path)) this.release(path);
    return events;
  }

  /** Whether git now gives another answer than one that a session got. */
  hasGitChanged(): boolean {
    return !Repository.confirms(this.root, this.observed.git.answers);
  }

  /** Stops watching the folder and all below it. */
  release(top = ''): void {
    if (top === '') this.releaseGit();
    for (const [folder, watcher] of this.watchers) {
      if (!isWithin(folder, top)) continue;
      watcher.close();
      this.watchers.delete(folder);
    }
  }

  private watch(folder: string): void {
    if (this.watchers.has(folder)) return;
    try {
      const watcher = fs.watch(resolve(this.root, folder), (type, name) => {
        this.record(name === null ? folder : childOf(folder, name), type === 'rename');
      });
      // Windows reports a deleted folder as an error.
      this.watchers.set(
        folder,
        watcher.on('error', () => this.record(folder, true)),
      );
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (!UNWATCHABLE.has(code))
        this.failure ??= new InputError({ file: folder || '.', message: refusal(code, error) });
    }
  }

  /** One of these folders is the user's home, so events for other files are dropped at once. */
  private watchForGit(folder: string): void {
    if (this.gitWatchers.has(folder)) return;
    const record = (): void => this.record(GIT_EVENT, false);
    try {
      const watcher = fs.watch(folder, (_, name) => {
        if (name === null || this.observed.git.sources.has(join(folder, name))) record();
      });
      this.gitWatchers.set(folder, watcher.on('error', record));
    } catch {
      // Most of the places where git looks do not exist.
    }
  }

  private releaseGit(): void {
    for (const watcher of this.gitWatchers.values()) watcher.close();
    this.gitWatchers.clear();
    this.observed.git.answers.clear();
  }

  private record(path: string, moved: boolean): void {
    this.events.set(path, moved || this.events.get(path) === true);
    this.wake?.();
  }

  /** Whether an event came in time. */
  private nextEvent(milliseconds: number, signal?: AbortSignal): Promise<boolean> {
    return new Promise((settle) => {
      const finish = (came: boolean): void => {
        clearTimeout(timer);
        signal?.removeEventListener('abort', giveUp);
        this.wake = undefined;
        settle(came);
      };
      const giveUp = (): void => finish(false);
      const timer = setTimeout(giveUp, milliseconds);
      signal?.addEventListener('abort', giveUp);
      this.wake = (): void => finish(true);
    });
  }
}

function refusal(code: string, error: unknown): string {
  if (code !== 'ENOSPC' && code !== 'EMFILE') return `cannot be watched: ${causeOf(error)}`;
  return "cannot be watched: the system's limit on watched folders is reached. Watch a subfolder, or raise the limit (on Linux, fs.inotify.max_user_watches).";
}
