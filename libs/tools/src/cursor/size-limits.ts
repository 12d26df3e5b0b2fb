import { fact, type Fact } from '@agentlint/harness';
import type { SizeLimit } from '@agentlint/harness/markdown/prose';
import { cursorDocs } from './sources';

export const CURSOR_INSTRUCTIONS_LIMIT = 102_400;

export const SIZE_LIMITS: readonly Fact<SizeLimit>[] = [
  fact(
    {
      kinds: ['claude-md', 'agents-md'],
      names: /^(?:AGENTS|CLAUDE|CLAUDE\.local)\.md$/,
      size: CURSOR_INSTRUCTIONS_LIMIT,
      unit: 'bytes',
      past: 'cuts',
    },
    cursorDocs('rules'),
  ),
];
