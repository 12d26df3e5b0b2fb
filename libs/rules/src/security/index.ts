import type { Rule } from '@agentlint/engine';
import hiddenCharacters from './hidden-characters';
import secret from './secret';

export const SECURITY_RULES: readonly Rule[] = [hiddenCharacters, secret];
