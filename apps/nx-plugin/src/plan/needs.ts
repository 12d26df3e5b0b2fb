import {
  childOf,
  foldersUp,
  isWithin,
  leavesWorkspace,
  nameOf,
  parentOf,
  VISIBILITY_FILES,
  type FolderGlob,
  type Footprint,
  type OpenArea,
} from '@agentlint/api';
import { baseOf, nxGlobOf, type Needs, type Site } from './filesets';
import { alternatives, widenedGlob } from './nx-globs';
import { staysWithRoot, type Share } from './shares';
import { DECIDING_FILES, isMistaken } from './default-globs';

export interface Sources {
  readonly share: Share;
  readonly footprint: Footprint;
  /** Globs that `affected` must watch besides the footprint's. */
  readonly watched: readonly FolderGlob[];
  readonly areas: readonly OpenArea[];
  readonly projectGlobs: readonly string[];
}

/** Adds to a footprint the config and ignore files that decide what is linted and which paths are judged. */
export function needsOf({ share, footprint, watched, areas, projectGlobs }: Sources, site: Site): Needs {
  const { folder } = site;
  const subjects = share.subjects.map((subject) => subject.path);
  const globs = [...footprint.globs, ...watched].filter((glob) => !leavesWorkspace(baseOf(glob)));
  const fromAreas = new Set<string>();
  for (const { root, kind, patterns } of areas.filter((area) => !isMistaken(area.kind))) {
    const ofArea = patterns.map((pattern) => ({ folder: root, pattern }));
    if (!staysWithRoot(kind)) for (const glob of ofArea.flatMap((one) => partIn(site, one) ?? [])) fromAreas.add(glob);
    else if (site.owns(root)) globs.push(...ofArea);
  }

  const paths = new Set(footprint.paths.filter((path) => !/(^|\/)node_modules(\/|$)/.test(path)));
  addAbove(paths, [...[...paths].map(parentOf), ...footprint.globs.map(baseOf)], VISIBILITY_FILES);
  const skipped = share.skipped.map(({ file }) => file).filter((file) => site.owns(file));
  addAbove(paths, [folder, ...[...subjects, ...skipped].map(parentOf)], DECIDING_FILES);

  const isDeep = ({ path, roles }: Share['subjects'][number]): boolean =>
    site.owns(path) && roles.some(({ root }) => root.length > folder.length);
  const deep = share.subjects.filter(isDeep).map((subject) => subject.path);
  const ofAreas = [...fromAreas].sort();
  const joined = alternatives(ofAreas.filter((glob) => !glob.includes('{')));
  return {
    paths,
    globs,
    projectGlobs: [...projectGlobs, ...joined, ...ofAreas.filter((glob) => glob.includes('{'))],
    deep,
  };
}

function addAbove(paths: Set<string>, folders: readonly string[], names: readonly string[]): void {
  for (const folder of new Set([...new Set(folders)].filter((one) => !leavesWorkspace(one)).flatMap(foldersUp))) {
    for (const name of names) paths.add(childOf(folder, name));
  }
}

/** The part of a glob that can match the task's own files, from the task's folder. */
function partIn(site: Site, glob: FolderGlob): string | undefined {
  if (site.owns(glob.folder)) return nxGlobOf(glob, site.folder);
  if (!isWithin(site.folder, glob.folder)) return undefined;
  const base = baseOf(glob);
  const reaches = site.owns(base) || (isWithin(site.folder, base) && glob.pattern.includes('*/'));
  return reaches ? `**/${nameOf(widenedGlob(glob.pattern)).replace('**', '*')}` : undefined;
}
