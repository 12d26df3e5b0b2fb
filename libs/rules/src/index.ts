import type { HarnessRule } from '@agentlint/harness';
import { PERMISSION_RULES } from './permissions';
import { MCP_RULES } from './mcp';
import { HOOK_RULES } from './hooks';
import { AGENT_RULES } from './agents';
import { COMMAND_RULES } from './commands';
import { CONTEXT_RULES } from './context';
import { FRONTMATTER_RULES } from './frontmatter';
import { IMPORT_RULES } from './imports';
import { INSTRUCTION_RULES } from './instructions';
import { LAYOUT_RULES } from './layout';
import { PLUGIN_RULES } from './plugins';
import { SCOPED_RULES } from './scoped';
import { SECURITY_RULES } from './security';
import { SETTINGS_RULES } from './settings';
import { SKILL_RULES } from './skills';
import { SYNTAX_RULES } from './syntax';

export { withoutArming } from './shared/arming';
export { sparingInstalled } from './shared/installed';

/** Each area's index lists its rules. */
export const SHARED_RULES: readonly HarnessRule[] = [
  ...PERMISSION_RULES,
  ...MCP_RULES,
  ...HOOK_RULES,
  ...AGENT_RULES,
  ...COMMAND_RULES,
  ...CONTEXT_RULES,
  ...FRONTMATTER_RULES,
  ...IMPORT_RULES,
  ...INSTRUCTION_RULES,
  ...LAYOUT_RULES,
  ...PLUGIN_RULES,
  ...SCOPED_RULES,
  ...SECURITY_RULES,
  ...SETTINGS_RULES,
  ...SKILL_RULES,
  ...SYNTAX_RULES,
];
