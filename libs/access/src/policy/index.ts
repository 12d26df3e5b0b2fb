import type { HarnessRule } from '@agentlint/harness';
import { FOLDER_RULES } from './rules/folder-rules';
import noProject from './rules/no-project';
import unapprovedHook from './rules/unapproved-hook';
import unapprovedServer from './rules/unapproved-server';
import unpinnedServer from './rules/unpinned-server';

export { mistakesInPolicy } from './entries';
export { POLICY_KINDS, POLICY_SCOPE } from './kinds';
export { policySchema } from './schema';

export const POLICY_RULES: readonly HarnessRule[] = [
  ...FOLDER_RULES,
  noProject,
  unapprovedHook,
  unapprovedServer,
  unpinnedServer,
];
