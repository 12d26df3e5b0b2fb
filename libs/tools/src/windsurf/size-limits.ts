import { fact, type Fact } from '@agentlint/harness';
import type { SizeLimit } from '@agentlint/harness/markdown/prose';
import { WINDSURF_RULES, WINDSURF_WORKFLOWS } from './sources';

export const SIZE_LIMITS: readonly Fact<SizeLimit>[] = [
  fact({ kinds: ['windsurf-rule'], size: 12_000, unit: 'characters', past: 'may-cut' }, WINDSURF_RULES),
  fact({ kinds: ['windsurf-workflow'], size: 12_000, unit: 'characters', past: 'may-cut' }, WINDSURF_WORKFLOWS),
];
