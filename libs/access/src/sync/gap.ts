import { isWithin, matchesGlobs, relativePath, type ReferenceContext, type Session } from '@agentlint/engine';
import { toolboxOf, usesTool, type Tool } from '@agentlint/harness';
import { isShipped } from '@agentlint/harness/audience';
import type { Bridge, Obstacle, SyncSettings } from '@agentlint/harness/bridges/bridge';
import { IN_DOT_FOLDER, NOT_THE_TEAMS } from '@agentlint/harness/context/unseen';

/** Instructions or a skill that a tool in use does not see. */
export interface Gap {
  readonly source: string;
  readonly tool: Tool;
  /** The best first. */
  readonly options: readonly (Bridge | Obstacle)[];
  /** The copy from which it differs. Of the two gaps of such a pair, one is named. */
  readonly rival?: string;
  /** Whether the tool, started in a folder below, would ask before it follows an import of the source. */
  importNeedsApproval?(): boolean;
  isClosedIn(session: Session): boolean;
  /** Where the tool loads only the start of the source. */
  cutAtLineIn?(session: Session): number | undefined;
}

/** Looks for one gap, in the workspace as it is by then. */
export type Search = (session: Session) => Gap | undefined;

export function toolsIn(folder: string, { workspace, config }: ReferenceContext): Tool[] {
  return toolboxOf(workspace).tools.filter(({ id }) => usesTool(id, folder, workspace, config.platforms));
}

/** Not a sample, a file for other repositories, or one that the config excepts. */
export function isToBeShared({ file, config, resolve }: ReferenceContext): boolean {
  const isExcepted = config.layers.some(({ folder, values }) => {
    const { except = [] } = (values.sync ?? {}) as SyncSettings;
    return except.length > 0 && isWithin(file.path, folder) && matchesGlobs(relativePath(folder, file.path), except);
  });
  if (isExcepted || config.shipped) return false;
  // At the root an installed skill is still one for this team to use.
  return file.root === '' || !(IN_DOT_FOLDER.test(file.root) || NOT_THE_TEAMS.test(file.root) || resolve(isShipped));
}
