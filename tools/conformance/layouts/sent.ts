import { createHash } from 'node:crypto';
import { posix } from 'node:path';
import { describeContext, withTree } from '@agentlint/api';
import { observe } from '../observe';
import { layout, READ_FILE } from './layout';
import type { Start } from './starts';

/** The files of a layout that reach the model. One that is cut off ends in ` (cut)`. */
export interface Sent {
  readonly atStart: readonly string[];
  /** Once it has read `READ_FILE`. Sorted. */
  readonly later: readonly string[];
}

/** Changes when the layout has to be run again. */
export const digestOf = ({ seed }: Start): string =>
  createHash('sha256')
    .update(JSON.stringify(layout(seed)))
    .digest('hex')
    .slice(0, 12);

/** Copilot defines no order. */
function inOrder({ tool }: Start, atStart: readonly string[], later: readonly string[]): Sent {
  return { atStart: tool === 'copilot' ? atStart.toSorted() : atStart, later: later.toSorted() };
}

export async function reallySent(start: Start): Promise<Sent> {
  const { tool, version, seed, cwd } = start;
  const seen = await observe(tool, version, layout(seed), { cwd, calls: [{ read: READ_FILE }] });
  if (seen.calls[0]?.verdict !== 'ran') throw new Error([`${READ_FILE} was not read`, ...seen.problems].join('\n  '));
  return inOrder(start, seen.instructions, seen.laterInstructions);
}

/** What `agentlint context` says. */
export function predicted(start: Start): Promise<Sent> {
  const { tool, version, seed, cwd: directory } = start;
  const { files, symlinks = {} } = layout(seed);
  const config = { 'nx.json': {}, 'agentlint.json': { toolVersions: { [tool]: version } } };
  return withTree({ files: { ...files, ...config }, symlinks }, (cwd) => {
    const loaded = describeContext({ cwd, directory, platforms: [tool] }).contexts.flatMap((context) => context.files);
    const namesAt = (time: string): string[] =>
      loaded
        .filter(({ when, folder }) => when === time && (folder === '.' || READ_FILE.startsWith(`${folder}/`)))
        .map(({ file, truncated }) => {
          const target = symlinks[file];
          return (target ? posix.join(posix.dirname(file), target) : file) + (truncated ? ' (cut)' : '');
        });
    return inOrder(start, namesAt('start'), namesAt('on-demand'));
  });
}
