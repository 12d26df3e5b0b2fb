import type { HarnessRule } from '@agentlint/harness';
import entryHooksPath from './entry-hooks-path';
import ignoredSetting from './ignored-setting';
import lspServer from './lsp-server';
import redundantHooksPath from './redundant-hooks-path';
import rootManifest from './root-manifest';
import strictConflict from './strict-conflict';

export const PLUGINS_RULES: readonly HarnessRule[] = [
  entryHooksPath,
  ignoredSetting,
  lspServer,
  redundantHooksPath,
  rootManifest,
  strictConflict,
];
