import { foldersUp, type ReferenceContext } from '@agentlint/engine';
import { kindOf, otherReadersOf } from '@agentlint/harness';
import { entriesOf, type Entry } from './entries';
import { isAbout, nameOfProject, selectsProjects } from './projects';

/** An entry that holds for a file, because the file is at or below one of its starting folders. */
export interface Covering {
  readonly entry: Entry;
  readonly folder: string;
  /** For a message. */
  readonly project: string;
}

export function entriesCovering(
  { file, config, workspace }: ReferenceContext,
  asks: (entry: Entry) => boolean,
): Covering[] {
  const kind = kindOf(file);
  const isForFile = ({ platforms }: Entry): boolean =>
    !platforms || !kind.tool || [kind.tool, ...otherReadersOf(kind)].some(({ id }) => platforms.includes(id));
  return entriesOf(config)
    .filter((entry) => asks(entry) && isForFile(entry))
    .flatMap((entry) => {
      // A config may also lie inside the tool's own folder.
      const folders = foldersUp(selectsProjects(entry) ? file.root : file.folder).filter((one) =>
        isAbout(entry, one, workspace),
      );
      return folders.map((folder) => ({ entry, folder, project: nameOfProject(folder, workspace) }));
    });
}
