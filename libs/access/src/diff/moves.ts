// What only changes its place, or goes with its project, lets no agent do more.
import { groupBy, isWithin, parentOf } from '@agentlint/engine';
import { harnessOf } from '@agentlint/harness';
import type { Review } from './review';
import { distinct, type Row } from './rows';
import type { Placed } from './side';

export function withoutMoves(review: Review): Row[] {
  const moot = new Set([...betweenFiles(review), ...withProjects(review)]);
  return review.rows.filter((row) => !moot.has(row));
}

/** A hook or server that one config of a folder loses, and another gains. */
function betweenFiles(review: Review): Row[] {
  const rootOf = ({ file }: Row): string | undefined => {
    const place = review.placeOf(file);
    return place?.kind.role === 'config' && !place.kind.scope && !place.kind.plugin ? place.root : undefined;
  };
  /** Among namesakes, the file decides which one counts. */
  const mayHaveNamesake = (row: Row): boolean =>
    row.kind === 'server' &&
    review.readersOf(review.placeOf(row.file) as Placed).some((tool) => {
      const { servers } = harnessOf(tool, rootOf(row) ?? '', review.head.workspace, { facets: ['servers'] });
      return distinct(servers.map(({ name }) => name)).length < servers.length;
    });
  const items = review.rows.filter((row) => row.item && rootOf(row) !== undefined);
  return [...groupBy(items, (row) => `${rootOf(row)}\0${row.item?.identity}`).values()]
    .filter((same) => same.length === 2 && same[0]?.item?.isGained !== same[1]?.item?.isGained)
    .filter((pair) => !pair.some(mayHaveNamesake))
    .flat();
}

/** A project that is deleted loses no safeguard, and nor does one that is renamed with its files as they were. */
function withProjects(review: Review): Row[] {
  const { base, head, rows, touched, comparison } = review;
  const grants = rows.filter(({ effect, kind }) => (effect === 'widened' || effect === 'narrowed') && kind !== 'lint');
  const gone = distinct(grants.flatMap(({ file }) => review.placeOf(file)?.root ?? [])).filter(
    (folder) => !head.has(folder) && touched.some((path) => isWithin(path, folder) && !review.placeOf(path)),
  );
  const renames = gone.length > 0 ? comparison.renames() : new Map<string, string>();
  const confinedTo = (folder: string): Row[] =>
    grants.filter(({ file, directories }) => [file, ...directories].every((one) => isWithin(one, folder)));
  return gone.flatMap((from) => {
    if (![...renames.keys()].some((path) => isWithin(path, from)))
      return confinedTo(from).filter(({ effect }) => effect === 'widened');
    const to = renamed(from, renames);
    // Under another parent it may inherit other settings.
    if (to === undefined || base.has(to) || parentOf(to) !== parentOf(from)) return [];
    const isKept = (rest: string): boolean => {
      const [was, is] = [base.tree.get(from + rest), head.tree.get(to + rest)];
      return was !== undefined && was.type !== 'link' && was.type === is?.type && was.bytes().equals(is.bytes());
    };
    const about = [from, to].flatMap((folder) =>
      confinedTo(folder).map((row) => ({ row, rest: row.file.slice(folder.length) })),
    );
    // What starts a program may reach any file of the project.
    const reached = about.every(({ row }) => row.kind === 'permission')
      ? about.map(({ rest }) => rest)
      : [from, to].flatMap((folder) =>
          touched.flatMap((path) => (isWithin(path, folder) ? path.slice(folder.length) : [])),
        );
    return reached.every((rest) => rest === '/project.json' || isKept(rest)) ? about.map(({ row }) => row) : [];
  });
}

/** A folder's new name is where most of its files went. */
export function renamed(path: string, renames: ReadonlyMap<string, string>): string | undefined {
  if (renames.has(path)) return renames.get(path);
  const votes = new Map<string, number>();
  for (const [from, to] of renames) {
    const rest = from.startsWith(`${path}/`) ? from.slice(path.length) : undefined;
    if (rest === undefined || !to.endsWith(rest)) continue;
    const folder = to.slice(0, -rest.length);
    votes.set(folder, (votes.get(folder) ?? 0) + 1);
  }
  return [...votes].sort(([, a], [, b]) => b - a)[0]?.[0];
}
