import type { HarnessRule } from '@agentlint/harness';
import hiddenCharacters from './hidden-characters';
import secret from './secret';

export const SECURITY_RULES: readonly HarnessRule[] = [hiddenCharacters, secret];
