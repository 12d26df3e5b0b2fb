import type { Rule } from '@agentlint/engine';
import missingResource from './missing-resource';

export const PI_RULES: readonly Rule[] = [missingResource];
