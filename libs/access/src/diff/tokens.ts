import { foldersUp, isWithin, parentOf, testInputAround } from '@agentlint/engine';
import { harnessOf, type Tool } from '@agentlint/harness';
import { isLoadedKind } from '@agentlint/harness/context/kinds';
import type { Context } from '@agentlint/harness/context/types';
import { lineChanges, saysTheSame } from './prose';
import type { Review } from './review';
import { distinct } from './rows';
import type { TokenChange } from './types';

/** How an import leaves its own project. */
const WAYS_OUT = ['@../', '@./../'];
const TEXT = /\.(?:md[cx]?|markdown|txt|rst)$/i;

/** The change in what each tool loads at its start, wherever there can be one. Also finds changed imports. */
export function compareContexts(review: Review): TokenChange[] {
  const touched = new Set(review.touched);
  const kinds = review.toolbox.kinds.filter(isLoadedKind);
  const rootOf = (path: string): string[] => {
    const place = review.placeOf(path);
    return place && (isLoadedKind(place.kind) || place.kind.settings) ? [place.root] : [];
  };
  const tokens = new Map<string, TokenChange>();
  const seen = new Set<string>();
  /** Returns whether any tool loads something else there, or something that has changed. */
  const compareIn = (folder: string): boolean => {
    if (seen.has(folder) || testInputAround(folder) !== undefined) return false;
    seen.add(folder);
    const concerned = review.toolsIn(folder).filter((tool) => {
      if (!tool.load) return false;
      const [before, after] = review.sides.map(
        ({ workspace }) => harnessOf(tool, folder, workspace, { facets: ['instructions'] }).instructions,
      ) as [Context, Context];
      const change = { platform: tool.id, directory: folder, before: before.tokens, after: after.tokens };
      if (change.before !== change.after) tokens.set(`${folder}\0${tool.id}`, change);
      return reportLoaded(review, tool, before, after, touched) || before.limit !== after.limit;
    });
    return concerned.length > 0;
  };

  // Any file may be imported. It most likely is by the instructions above it.
  const others = review.touched.filter((path) => !review.placeOf(path));
  const importers = review.filesReaching(others, kinds, others.some((path) => TEXT.test(path)) ? WAYS_OUT : []);
  const roots = distinct([...review.touched, ...importers].flatMap(rootOf));
  const above = new Set(roots.flatMap(foldersUp));
  review.preload(review.candidates(kinds).filter((path) => above.has(parentOf(path))));
  for (const root of roots.filter(compareIn)) {
    const below = review.candidates(kinds).filter((path) => isWithin(path, root));
    review.preload(below);
    for (const folder of distinct([...review.projectsFrom(root), ...below.flatMap(rootOf)])) compareIn(folder);
  }
  return [...tokens.keys()].sort().map((key) => tokens.get(key) as TokenChange);
}

/** Adds the rows that no file's own comparison gives. Returns whether the tool is told anything else. */
function reportLoaded(review: Review, tool: Tool, before: Context, after: Context, touched: Set<string>): boolean {
  const { base, head } = review;
  const [old = [], now = []] = [before, after].map(({ files }) => files.map(({ file }) => file));
  const say = (path: string, summary: string, line?: number): void =>
    review.add(path, { effect: 'changed', kind: 'instructions', line, summary }, [tool], [after.directory]);
  const awaitingApproval = after.shadowed.map(({ file }) => file).filter((path) => !review.placeOf(path));
  let isConcerned = false;
  for (const path of distinct([...old, ...now, ...awaitingApproval])) {
    const isMoved = old.includes(path) !== now.includes(path);
    isConcerned ||= isMoved || touched.has(path);
    if (!touched.has(path)) {
      const isCrowdedOut = after.shadowed.some(({ file, lostBytes }) => file === path && lostBytes !== undefined);
      const why = isCrowdedOut ? ", as the files before it fill the tool's limit" : '';
      if (isMoved) say(path, `is ${now.includes(path) ? 'now' : 'no longer'} loaded at the start${why}`);
    } else if (review.placeOf(path)) {
      // A tool that only a project below uses loads the file too.
      const file = review.fileOf(path);
      const told = review.rows.filter((row) => row.effect === 'changed' && row.file === file);
      if (told[0] && !told.some(({ platforms }) => platforms.includes(tool.id)))
        review.rows.push({ ...told[0], platforms: [tool.id] });
    } else if (!saysTheSame(base.text(path), head.text(path))) {
      const { line, size } = lineChanges(base.text(path), head.text(path));
      say(path, `changes text that the instructions load${size}`, line);
    }
  }
  return isConcerned;
}
