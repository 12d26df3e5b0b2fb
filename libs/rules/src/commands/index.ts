import type { HarnessRule } from '@agentlint/harness';
import foreignPlaceholder from './foreign-placeholder';
import missingDescription from './missing-description';
import missingName from './missing-name';

export const COMMAND_RULES: readonly HarnessRule[] = [foreignPlaceholder, missingDescription, missingName];
