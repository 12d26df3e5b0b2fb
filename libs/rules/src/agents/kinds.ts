import { relativePath, type SourceFile } from '@agentlint/engine';
import type { KindSelector, Outcome } from '@agentlint/harness';
import { componentsWhere, headerOutcomeOf } from '@agentlint/harness/markdown/components';
import { whenUnread } from '../frontmatter/fields';

export function agentsExpecting(key: string): KindSelector {
  return componentsWhere(({ noun, expects }) => noun === 'agent' && expects?.includes(key));
}

/** Unless the tool says otherwise, an agent without an expected key fares as one whose header cannot be read. */
export function whenLacking(file: SourceFile, fault: 'no-name' | 'no-description'): Outcome {
  return headerOutcomeOf(file, fault, whenUnread(file));
}

/** Paths below `agents/` that say the file is something for agents to read: `_shared/x.md`, `docs/x.md`, `NOTES.md`. */
const SUPPORT_PATH =
  /(?:^|\/)(?:_|(?:docs?|documentation|helpers|shared|references?|resources|templates|examples|checklists)\/|[A-Z][A-Z\d_-]+\.md$|(?:[\w-]*[_-])?(?:overview|index)\.md$)/;

export const isSupportMaterial = (file: SourceFile): boolean => SUPPORT_PATH.test(relativePath(file.root, file.path));
