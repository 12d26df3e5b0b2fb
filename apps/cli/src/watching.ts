import { counted, watch, type LintOptions, type WatchUpdate } from '@agentlint/api';
import type { ReportFlags } from './flags';
import { notify, type Io } from './io';
import { present } from './present';
import { progressOn } from './progress';

/** Clears what is visible and leaves the scrollback. */
const CLEAR_SCREEN = '\u001b[2J\u001b[H';
const MOST_NAMED = 3;

/** Shows the whole report again after each change that matters. */
export async function watchAndPresent(io: Io, options: LintOptions, flags: ReportFlags): Promise<void> {
  const progress = progressOn(io);
  const redraws = io.stdout.isTTY && io.env.TERM !== 'dumb' && flags.format === 'text';
  await watch({
    ...options,
    signal: io.signal,
    onProgress: progress.onProgress,
    onUpdate(update) {
      progress.clear();
      if (redraws) io.stdout.write(CLEAR_SCREEN);
      present(io, update.report, flags);
      notify(io, `${causeOf(update)}Watching for changes; Ctrl-C stops.`);
    },
  });
}

function causeOf({ changed, relinted }: WatchUpdate): string {
  if (changed.length === 0) return '';
  const more = changed.length > MOST_NAMED ? ` and ${changed.length - MOST_NAMED} more` : '';
  return `Relinted ${counted(relinted.length, 'file')} after a change to ${changed.slice(0, MOST_NAMED).join(', ')}${more}. `;
}
