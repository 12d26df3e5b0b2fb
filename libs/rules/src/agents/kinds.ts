import type { SourceFile } from '@agentlint/engine';
import type { KindSelector, Outcome } from '@agentlint/harness';
import { componentsWhere, headerOutcomeOf } from '@agentlint/harness/markdown/components';
import { whenUnread } from '../frontmatter/fields';

export const AGENT_KINDS = componentsWhere(({ noun }) => noun === 'agent');

export function agentsExpecting(key: string): KindSelector {
  return componentsWhere(({ noun, expects }) => noun === 'agent' && expects?.includes(key));
}

/** Unless the tool says otherwise, an agent without an expected key fares as one whose header cannot be read. */
export function whenLacking(file: SourceFile, fault: 'no-name' | 'no-description'): Outcome {
  return headerOutcomeOf(file, fault, whenUnread(file));
}
