import { childOf, globToRegExp, groupBy, parentOf, relativePath, type Reference } from '@agentlint/engine';
import { usesTool } from '../in-use';
import { isReadme } from '../markdown/header';
import { kindOf, type Toolbox } from '../toolbox';
import { namedByInstructions, namedByWorkflow } from './excuses';
import type { ToolNearMiss } from './near-misses';

export interface Missed extends ToolNearMiss {
  /** The path that the tool would read, from the folder in which it is started. */
  readonly intended?: string;
  /** The two paths are one on a disk that ignores letter case. */
  readonly onlyCase: boolean;
}

export const missesByKind = ({ common }: Toolbox): ReadonlyMap<string, readonly ToolNearMiss[]> =>
  groupBy(common.nearMisses, (miss) => miss.kind);

/** How the file's path misses the one that a tool reads, if it does. */
export const nearMiss: Reference<Missed | undefined> = (context) => {
  const { file, workspace, config } = context;
  if (config.shipped || isReadme(file)) return undefined;
  const kind = kindOf(file);
  // A kind known by name counts in any folder, so a tool's own folder is its root, and its slip shows only from above.
  const base = kind.precedence === 'by-name' ? parentOf(file.folder) : file.root;
  const path = relativePath(base, file.path);
  const misses = kind.toolbox.derive(missesByKind).get(kind.id);
  const miss = misses?.find(({ patterns }) => patterns.some((one) => globToRegExp(one).test(path)));
  if (!miss) return undefined;
  const intended = miss.move && childOf(base, path.replace(...miss.move));
  if (miss.unless?.some((excuse) => excuse(context, intended))) return undefined;
  if (kind.proseIn && namedByWorkflow(context, intended)) return undefined;
  if (kind.proseIn && miss.slip === 'place' && namedByInstructions(context, intended)) return undefined;
  // A shared folder is not the tool's own, so its limits matter only where it is used.
  const isShared = !kind.tool && kind.role !== 'near-miss';
  if (isShared && miss.tool && !usesTool(miss.tool.id, file.root, workspace, config.platforms)) return undefined;
  return {
    ...miss,
    intended: intended && relativePath(base, intended),
    onlyCase: intended?.toLowerCase() === file.path.toLowerCase(),
  };
};
