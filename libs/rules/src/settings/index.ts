import type { Rule } from '@agentlint/engine';
import deprecated from './deprecated';
import missingKey from './missing-key';
import noEffect from './no-effect';
import outOfRange from './out-of-range';
import pluginId from './plugin-id';
import unknownKey from './unknown-key';
import unknownValue from './unknown-value';
import wrongType from './wrong-type';

export const SETTINGS_RULES: readonly Rule[] = [
  deprecated,
  missingKey,
  noEffect,
  outOfRange,
  pluginId,
  unknownKey,
  unknownValue,
  wrongType,
];
