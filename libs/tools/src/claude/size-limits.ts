import { byVersion, fact, type Fact } from '@agentlint/harness';
import type { SizeLimit } from '@agentlint/harness/markdown/prose';
import { claudeDocs } from './sources';

export const CLAUDE_INSTRUCTIONS_LIMIT = 4 * 1024 * 1024;

export const LARGEST_INSTRUCTIONS = byVersion<SizeLimit | undefined>(
  claudeDocs('memory'),
  { value: undefined, until: '2.1.112' },
  {
    value: { kinds: ['claude-md', 'claude-rule'], size: CLAUDE_INSTRUCTIONS_LIMIT, unit: 'bytes', past: 'skips' },
    since: '2.1.358',
  },
);

export const SIZE_LIMITS: readonly Fact<SizeLimit | undefined>[] = [
  LARGEST_INSTRUCTIONS,
  fact({ kinds: ['claude-md', 'claude-rule'], size: 40_000, unit: 'characters', past: 'warns' }, claudeDocs('memory')),
];
