import { relativePath, type Reference } from '@agentlint/engine';
import { fieldOf } from '../fields';
import { isInDotFolder } from './note';
import { AGENT, AUTHOR_FIELD, NOTE, notesSettings } from './settings';

export interface Census {
  readonly notes: number;
  readonly labelled: number;
  readonly byAgents: number;
  /** The notes that await review, from the notes folder. Sorted. */
  readonly queue: readonly string[];
}

/** For the folder's config file. */
export const census: Reference<Census> = ({ file: { root }, workspace, config }) => {
  const { review_status } = notesSettings(config);
  const tally = { notes: 0, labelled: 0, byAgents: 0, queue: [] as string[] };
  for (const path of workspace.filesOfKind(NOTE, root)) {
    const within = relativePath(root, path);
    if (isInDotFolder(within)) continue;
    const note = workspace.open(path, NOTE, root);
    const author = note && fieldOf(note, AUTHOR_FIELD)?.value;
    tally.notes++;
    if (author !== undefined) tally.labelled++;
    if (author?.toLowerCase() === AGENT) tally.byAgents++;
    if (note && fieldOf(note, 'status')?.value === review_status) tally.queue.push(within);
  }
  return tally;
};
