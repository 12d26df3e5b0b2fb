import type { HarnessRule } from '@agentlint/harness';
import deprecated from './deprecated';
import missingKey from './missing-key';
import noEffect from './no-effect';
import unknownKey from './unknown-key';
import unknownValue from './unknown-value';
import wrongType from './wrong-type';

export const SETTINGS_RULES: readonly HarnessRule[] = [
  deprecated,
  missingKey,
  noEffect,
  unknownKey,
  unknownValue,
  wrongType,
];
