import { COMPONENT_KINDS, componentOf } from '@agentlint/harness/markdown/components';

export const AGENT_KINDS = COMPONENT_KINDS.filter((kind) => componentOf(kind).noun === 'agent');

export function agentsExpecting(key: string): string[] {
  return AGENT_KINDS.filter((kind) => componentOf(kind).expects?.includes(key));
}
