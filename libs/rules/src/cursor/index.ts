import type { HarnessRule } from '@agentlint/harness';
import globsSyntax from './globs-syntax';
import globsUnused from './globs-unused';
import manualOnly from './manual-only';
import missingFrontmatter from './missing-frontmatter';
import multilineDescription from './multiline-description';
import wrongType from './wrong-type';

export const CURSOR_RULES: readonly HarnessRule[] = [
  globsSyntax,
  globsUnused,
  manualOnly,
  missingFrontmatter,
  multilineDescription,
  wrongType,
];
