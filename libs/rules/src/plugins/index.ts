import type { HarnessRule } from '@agentlint/harness';
import duplicateName from './duplicate-name';
import invalidName from './invalid-name';
import invalidPath from './invalid-path';
import invalidValue from './invalid-value';
import marketplaceName from './marketplace-name';
import missingKey from './missing-key';
import missingPath from './missing-path';
import missingSource from './missing-source';
import nameMismatch from './name-mismatch';
import replacedFolder from './replaced-folder';
import unknownKey from './unknown-key';
import unknownValue from './unknown-value';
import versionMismatch from './version-mismatch';
import wrongType from './wrong-type';

export const PLUGIN_RULES: readonly HarnessRule[] = [
  duplicateName,
  invalidName,
  invalidPath,
  invalidValue,
  marketplaceName,
  missingKey,
  missingPath,
  missingSource,
  nameMismatch,
  replacedFolder,
  unknownKey,
  unknownValue,
  versionMismatch,
  wrongType,
];
