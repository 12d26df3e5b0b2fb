import { childOf } from '@agentlint/engine';
import type { Call } from '@agentlint/harness/model/calls';
import type { RulePermission } from '@agentlint/harness/model/types';

/** One call of each sort, which only a mode or a rule without a pattern decides. */
export const plainCallsIn = (folder: string): Call[] => [
  { action: 'run', subject: 'any-program' },
  { action: 'read', subject: childOf(folder, 'README.md') },
  { action: 'write', subject: childOf(folder, 'README.md') },
  { action: 'fetch', subject: 'https://example.com/' },
];

/** A call that the rule may match, with its wildcards filled in. Only a tool's `decide` can tell whether it does. */
export function sampleOf({ action, pattern, words }: RulePermission, folder: string): Call[] {
  const filled = words?.map(([word]) => word).join(' ') ?? pattern?.replace(/:\*$/, ' *').replace(/\*+/g, 'x');
  if (filled === undefined) return [];
  if (action === 'run') return [{ action, subject: filled }];
  if (action === 'read' || action === 'write')
    return [{ action, subject: filled.startsWith('~/') ? filled : childOf(folder, filled.replace(/^\.?\/+/, '')) }];
  const address = filled.includes('://') ? filled : `https://${filled.replace(/^domain:/, '')}/`;
  return action === 'fetch' && URL.canParse(address) ? [{ action, subject: address }] : [];
}
