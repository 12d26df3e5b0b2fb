import type { Comparison } from '@agentlint/engine';
import { findBroken } from './broken';
import type { TasksIn } from './broken-tasks';
import { compareFile, compareOtherFiles } from './files';
import { compareLinting, type Linting } from './lint';
import { withoutMoves } from './moves';
import { comparePermissions } from './permissions';
import { compareSupportFiles } from './prose';
import { Review } from './review';
import { finish } from './rows';
import { compareScripts } from './scripts';
import type { Side } from './side';
import { compareContexts } from './tokens';
import type { DiffReport } from './types';

export interface DiffInput extends Linting {
  readonly comparison: Comparison;
  /** Both are judged as the base's versions of the tools read them. */
  readonly base: Side;
  readonly head: Side;
  /** The head as its own versions read it, where those differ. */
  readonly upgraded?: Side;
  readonly tasksIn: TasksIn;
}

/** What the head widens, narrows, changes and breaks. Paths are from the workspace root. */
export function compareSides(input: DiffInput): Pick<DiffReport, 'changes' | 'tokens'> {
  const { base, head, upgraded, comparison } = input;
  if (comparison.changed.length === 0) return { changes: [], tokens: [] };
  const review = new Review(base, head, comparison);
  const own = review.touched.filter((path) => review.placeOf(path));
  review.preload(
    review.touched.filter((path) => own.includes(path) || /\.mdc?$|ignore$|(?:package|project)\.json$/.test(path)),
  );
  compareGrants(review, review.touched);
  compareOtherFiles(review);
  compareSupportFiles(review);
  compareScripts(review);
  compareLinting(review, input);
  findBroken(review, input.tasksIn);
  let tokens: DiffReport['tokens'] = [];
  review.attempt(own[0] ?? '', () => (tokens = compareContexts(review)));

  if (upgraded) {
    // Another version may skip a file that holds the denies, or obey a mode that the old one ignored.
    const other = new Review(base, upgraded, comparison);
    compareGrants(other, other.candidates(review.toolbox.kinds.filter(({ role }) => role === 'config')));
    review.rows.push(...other.rows.filter(({ effect }) => effect === 'widened'));
  }
  const mask = (text: string, file: string): string =>
    review.sides.reduce((shown, side) => side.masked(shown, file), text);
  return { changes: finish(withoutMoves(review), mask), tokens };
}

function compareGrants(review: Review, paths: readonly string[]): void {
  for (const path of paths) review.attempt(path, () => compareFile(review, path));
  comparePermissions(review, paths);
}
