import type { HarnessRule } from '@agentlint/harness';
import cursorDoubleSlash from './cursor-double-slash';
import cursorLoopLimit from './cursor-loop-limit';
import cursorVersion from './cursor-version';

export const HOOK_RULES: readonly HarnessRule[] = [cursorDoubleSlash, cursorLoopLimit, cursorVersion];
