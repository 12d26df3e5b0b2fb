import type { SourceFile } from '@agentlint/engine';
import type { PermissionRule } from './view';

/** A published skill, or an agent with Copilot's ending, is read by other tools too, which write their names in lower case. */
export function isForAnotherTool({ tool, list }: PermissionRule, { kind, name }: SourceFile): boolean {
  const isShared = kind === 'plugin-skill' || (kind === 'plugin-agent' && name.endsWith('.agent.md'));
  return isShared && list === 'allow' && /^[a-z]/.test(tool);
}
