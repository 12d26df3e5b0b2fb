import type { HarnessRule } from '@agentlint/harness';
import blanket from './blanket';
import unknownTool from './unknown-tool';

export const PERMISSION_RULES: readonly HarnessRule[] = [blanket, unknownTool];
