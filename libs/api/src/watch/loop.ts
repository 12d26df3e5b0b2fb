import { InputError, nameOf, parentOf, VISIBILITY_FILES, type Report } from '@agentlint/engine';
import { CONTROL_FILES, openSession, today } from '../catalog';
import { refuseUnknownRules } from '../lint/lint';
import { planRuns, type LintOptions } from '../lint/options';
import { FolderWatcher, GIT_EVENT, type Events } from './folders';
import { LoadedModules } from './modules';
import { KeptResults } from './results';

export type WatchedOptions = Omit<LintOptions, 'fix' | 'dryRun' | 'writeState'>;

export interface WatchUpdate {
  /** Of every file, as a plain run would give it now. */
  readonly report: Report;
  /** The paths whose change led to this update. Empty at the start. */
  readonly changed: readonly string[];
  /** The files that were linted for it. */
  readonly relinted: readonly string[];
}

export interface WatchHandlers {
  onUpdate(update: WatchUpdate): void;
  /** Ends the watch. */
  readonly signal?: AbortSignal;
}

/** Past this many changes, as after a checkout, linting everything costs less than asking what each concerns. */
const MOST_TRACKED_CHANGES = 200;

/**
 * Lints, then relints after each change. It ends at the signal, or when an ES module of the custom rules may have
 * changed, which this thread can never load again: then it returns the changed paths. `cause` is those of the last.
 */
export async function watchUntilStale(
  options: WatchedOptions,
  { onUpdate, signal }: WatchHandlers,
  cause: readonly string[] = [],
): Promise<readonly string[] | undefined> {
  const [run, another] = planRuns(options);
  if (!run || another) throw new InputError({ message: 'one workspace can be watched at a time.' });
  const { target } = run;
  const watcher = new FolderWatcher(target.root);
  const { observed } = watcher;
  const kept = new KeptResults(target);
  const modules = new LoadedModules(target.root, observed.files);
  let changed = cause;
  let last: { readonly report: string; readonly day: string } | undefined;
  try {
    for (;;) {
      const day = options.today ?? today();
      if (day !== last?.day) kept.invalidate('');
      const session = openSession({ ...run.session, today: day, record: true, observed });
      const { report, relinted } = await kept.refresh(session, options);
      if (!last && cause.length === 0 && !report.failures) refuseUnknownRules(session);

      // Output that lands in the workspace is a change too, so only news or a saved file may cause more of it.
      const text = JSON.stringify(report);
      const saved = changed.some((path) => observed.files.has(path));
      if (text !== last?.report || (saved && relinted.length > 0)) {
        const telling = saved ? changed.filter((path) => observed.files.has(path)) : changed;
        onUpdate({ report, changed: telling.map(target.display), relinted: relinted.map(target.display) });
      }
      last = { report: text, day };

      modules.note(report, relinted);
      for (let matters = false; !matters;) {
        const events = await watcher.next(signal);
        if (!events) return undefined;
        changed = [...events.keys()];
        if (changed.some((path) => modules.outdatedBy(path))) return changed;
        matters = absorb(events, kept, watcher);
      }
    }
  } finally {
    watcher.release();
  }
}

/** Drops the results that the events concern. Returns whether another look is needed. */
export function absorb(events: Events, kept: KeptResults, watcher: FolderWatcher): boolean {
  const paths = [...events.keys()];
  // What was read and is in no footprint, such as a config outside the workspace, may concern any file.
  const concernsAll = (path: string): boolean =>
    VISIBILITY_FILES.includes(nameOf(path)) || (watcher.observed.files.has(path) && !kept.dependsOn(path));
  if (
    paths.length > MOST_TRACKED_CHANGES ||
    paths.some(concernsAll) ||
    (events.has(GIT_EVENT) && watcher.hasGitChanged())
  ) {
    watcher.release();
    kept.invalidate('');
    return true;
  }
  let matters = false;
  for (const [path, moved] of events) {
    if (path === GIT_EVENT) continue;
    const folder = folderControlledBy(path);
    if (moved && !watcher.observed.files.has(path)) kept.invalidateFindingsIn(parentOf(path));
    matters = kept.invalidate(folder ?? path) || folder !== undefined || moved || matters;
  }
  return matters;
}

/** The folder in which this path decides what is linted, and how. */
function folderControlledBy(path: string): string | undefined {
  const control = [...CONTROL_FILES, '.git'].find((file) => `/${path}`.endsWith(`/${file}`));
  return control && path.slice(0, Math.max(0, path.length - control.length - 1));
}
