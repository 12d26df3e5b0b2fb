import type { SourceFile } from '@agentlint/engine';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Permission } from '@agentlint/harness/model/types';

export function grantsIn({ data }: SourceFile): Permission[] {
  return [...modesAt(data, 'approval_policy'), ...modesAt(data, 'sandbox_mode', { 'danger-full-access': 'sandbox' })];
}
