import type { HarnessRule } from '@agentlint/harness';
import duplicateName from './duplicate-name';
import entryHooksPath from './entry-hooks-path';
import ignoredSetting from './ignored-setting';
import invalidName from './invalid-name';
import invalidPath from './invalid-path';
import invalidValue from './invalid-value';
import lspServer from './lsp-server';
import marketplaceName from './marketplace-name';
import missingKey from './missing-key';
import missingPath from './missing-path';
import missingSource from './missing-source';
import redundantHooksPath from './redundant-hooks-path';
import replacedFolder from './replaced-folder';
import rootManifest from './root-manifest';
import strictConflict from './strict-conflict';
import unknownKey from './unknown-key';
import unknownValue from './unknown-value';
import wrongType from './wrong-type';

export const PLUGINS_RULES: readonly HarnessRule[] = [
  duplicateName,
  entryHooksPath,
  ignoredSetting,
  invalidName,
  invalidPath,
  invalidValue,
  lspServer,
  marketplaceName,
  missingKey,
  missingPath,
  missingSource,
  redundantHooksPath,
  replacedFolder,
  rootManifest,
  strictConflict,
  unknownKey,
  unknownValue,
  wrongType,
];
