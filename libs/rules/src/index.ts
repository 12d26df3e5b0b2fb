import type { Rule } from '@agentlint/engine';
import { CODEX_RULES } from './codex';
import { GEMINI_RULES } from './gemini';
import { OPENCODE_RULES } from './opencode';
import { PI_RULES } from './pi';
import { PLUGINS_RULES } from './plugins';
import { SECURITY_RULES } from './security';
import { SETTINGS_RULES } from './settings';
import { SYNTAX_RULES } from './syntax';

// Each area's index lists its rules.
export const RULES: readonly Rule[] = [
  ...CODEX_RULES,
  ...GEMINI_RULES,
  ...OPENCODE_RULES,
  ...PI_RULES,
  ...PLUGINS_RULES,
  ...SECURITY_RULES,
  ...SETTINGS_RULES,
  ...SYNTAX_RULES,
];
