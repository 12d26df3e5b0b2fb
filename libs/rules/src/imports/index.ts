import { onlyWhere } from '@agentlint/engine';
import type { HarnessRule } from '@agentlint/harness';

import accidental from './accidental';
import missing from './missing';
import tooDeep from './too-deep';
import trailingPunctuation from './trailing-punctuation';
import unloadable from './unloadable';
import unrecognised from './unrecognised';
import unsupported from './unsupported';

export const IMPORT_RULES: readonly HarnessRule[] = onlyWhere(
  (file) => file.text.includes('@'),
  [accidental, missing, tooDeep, trailingPunctuation, unloadable, unrecognised, unsupported],
);
