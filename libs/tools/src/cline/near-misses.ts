import { intendedExists, noFrontmatter } from '@agentlint/harness/layout/excuses';
import { extension, type NearMiss } from '@agentlint/harness/layout/near-misses';

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.cline/agents/*.md'], move: extension('.yaml'), unless: [noFrontmatter, intendedExists] },
];
