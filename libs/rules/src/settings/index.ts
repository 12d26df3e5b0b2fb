import type { HarnessRule } from '@agentlint/harness';
import deprecated from './deprecated';
import missingKey from './missing-key';
import missingScript from './missing-script';
import noEffect from './no-effect';
import outOfRange from './out-of-range';
import pluginId from './plugin-id';
import scriptNotExecutable from './script-not-executable';
import unexpandedVariable from './unexpanded-variable';
import unknownKey from './unknown-key';
import unknownValue from './unknown-value';
import wrongType from './wrong-type';

export const SETTINGS_RULES: readonly HarnessRule[] = [
  deprecated,
  missingKey,
  missingScript,
  noEffect,
  outOfRange,
  pluginId,
  scriptNotExecutable,
  unexpandedVariable,
  unknownKey,
  unknownValue,
  wrongType,
];
