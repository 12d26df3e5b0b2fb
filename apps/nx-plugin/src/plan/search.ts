import { distinctFailures, isWithin, type Discovery, type PartialDiscovery, type Session } from '@agentlint/api';
import type { Parts } from './parts';

export interface Found extends Discovery {
  /** Files to lint and folders that patterns from outside the workspace hide, such as git's global excludes. */
  readonly excluded: readonly string[];
}

type FoundInProject = PartialDiscovery & Found;

/** What `session.discover` finds, one project at a time. `nested` has the outermost projects inside each. */
export function searchByProject(session: Session, nested: ReadonlyMap<string, readonly string[]>, parts: Parts): Found {
  const all = [searchOf('', session, nested.get('') ?? [], parts)];
  for (const { reached } of all) {
    for (const folder of reached) all.push(searchOf(folder, session, nested.get(folder) ?? [], parts));
  }
  const byPlace: Discovery = {
    subjects: all.flatMap((one) => one.subjects),
    skipped: all.flatMap((one) => one.skipped),
    failures: distinctFailures(all.flatMap((one) => one.failures)),
    areas: all.flatMap((one) => one.areas),
    ignoredFolders: all.flatMap((one) => one.ignoredFolders),
  };
  const imports = all.flatMap((one) => one.imports);
  return { ...session.finder.withImported(byPlace, imports), excluded: all.flatMap((one) => one.excluded) };
}

function searchOf(folder: string, session: Session, nested: readonly string[], parts: Parts): FoundInProject {
  const [name, key] = [`search ${folder}`, nested.join('\0')];
  const known = parts.reuse<FoundInProject>(name, key)?.value;
  if (known) return known;
  const { value, consulted } = session.consulting(() => {
    const found = session.finder.upTo(folder, new Set(nested));
    // The session may have met others as well, which depends on what else it was asked.
    const wasMet = (path: string): boolean =>
      found.ignoredFolders.some(({ file }) => file === path) ||
      (isWithin(path, folder) &&
        !found.reached.some((one) => isWithin(path, one)) &&
        session.finder.rolesAt(path).length > 0);
    return { ...found, excluded: session.excluded.filter(wasMet) };
  });
  parts.add(name, { key, region: { folder, except: value.reached }, consulted, value });
  return value;
}
