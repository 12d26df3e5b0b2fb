import { childOf, type Reference, type StateWriter } from '@agentlint/engine';
import { isDate } from '@agentlint/syntax';
import { formatState, isStateIgnored, readState } from '../state-file';
import { census } from './census';
import { notesSettings } from './settings';

export const QUEUE_STATE = '.agentlint/review-queue.json';

export interface Queue {
  readonly notes: readonly string[];
  readonly stateIgnored: boolean;
  /** Against the stored state, where there is one. */
  readonly movement?: { readonly since: string; readonly entered: number; readonly drained: number };
}

/** For the folder's config file. Undefined where the check is off. */
export const reviewQueue: Reference<Queue | undefined> = ({ file, workspace, config, resolve }) => {
  if (!notesSettings(config).checks.review) return undefined;
  const notes = resolve(census).queue;
  const path = childOf(file.root, QUEUE_STATE);
  const stored = readState(workspace, path, ({ since, queue }) => {
    const listsPaths = Array.isArray(queue) && queue.every((one) => typeof one === 'string');
    return typeof since === 'string' && isDate(since) && listsPaths ? { since, queue: new Set(queue) } : undefined;
  });
  if (!stored) return { notes, stateIgnored: isStateIgnored(workspace, path) };
  const stayed = notes.filter((note) => stored.queue.has(note)).length;
  const movement = { since: stored.since, entered: notes.length - stayed, drained: stored.queue.size - stayed };
  return { notes, stateIgnored: false, movement };
};

/** Only a change of membership is written, or "since" would come to mean "since the last run". */
export const nextQueueState: StateWriter['next'] = ({ file, workspace, resolve }) => {
  const queue = resolve(reviewQueue);
  if (!queue || queue.stateIgnored || (queue.movement?.entered === 0 && queue.movement.drained === 0)) return undefined;
  return { path: childOf(file.root, QUEUE_STATE), text: formatState({ since: workspace.today(), queue: queue.notes }) };
};
