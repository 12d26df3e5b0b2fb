import type { HarnessRule } from '@agentlint/harness';
import missingScript from './missing-script';
import missingStyle from './missing-style';
import needsNewerVersion from './needs-newer-version';
import outOfRange from './out-of-range';
import pluginId from './plugin-id';
import scriptNotExecutable from './script-not-executable';
import unexpandedVariable from './unexpanded-variable';

export const SETTINGS_RULES: readonly HarnessRule[] = [
  missingScript,
  missingStyle,
  needsNewerVersion,
  outOfRange,
  pluginId,
  scriptNotExecutable,
  unexpandedVariable,
];
