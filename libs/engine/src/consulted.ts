import type { FolderGlob, Trail } from './footprint';

/** Names that were listed. What the files hold did not matter, unless they are among the paths too. */
export interface Search extends FolderGlob {
  /** The match at which it stopped. Shallow files are tried first, and otherwise by name. */
  readonly stoppedAt?: string;
}

/**
 * All that some work looked at. A footprint is the least that decides a result, such as one match of a glob; this also
 * has what decided the footprint. While none of it changes, nor the date or a control file above, the work would go
 * the same way.
 */
export interface Consulted {
  readonly paths: readonly string[];
  readonly searches: readonly Search[];
}

/** Shared work with more paths than this, such as a table of all packages, is not copied to each that used it. */
const MOST_COPIED = 64;
const ofLargeTrails = new WeakMap<Trail, readonly Consulted[]>();

/** The work's own record comes first. Each of the others is one object for all who share it. */
export function consultedIn(top: Trail): [Consulted, ...Consulted[]] {
  const trails = new Set([top]);
  const shared = new Set<Consulted>();
  const include = (trail: Trail): void => {
    if (!trail.isShared || trail.paths.size <= MOST_COPIED) return void trails.add(trail);
    if (!ofLargeTrails.has(trail)) ofLargeTrails.set(trail, consultedIn(trail));
    ofLargeTrails.get(trail)?.forEach((one) => shared.add(one));
  };
  const paths = new Set<string>();
  const searches: Search[] = [];
  for (const trail of trails) {
    trail.parts.forEach(include);
    if (trail.hasAside) trails.add(trail.aside);
    for (const path of trail.paths) paths.add(path);
    for (const glob of trail.globs) searches.push(glob);
  }
  return [{ paths: [...paths], searches }, ...shared];
}
