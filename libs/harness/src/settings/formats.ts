import { CLAUDE_SETTINGS } from './claude';
import { CODEX_CONFIG } from './codex';
import type { SettingsFormat } from './format';
import { GEMINI_COMMAND, GEMINI_SETTINGS } from './gemini';
import { OPENCODE_CONFIG } from './opencode';
import { PI_SETTINGS } from './pi';

export const SETTINGS_FORMATS: Readonly<Record<string, SettingsFormat>> = {
  'claude-settings': CLAUDE_SETTINGS,
  'codex-config': CODEX_CONFIG,
  'gemini-settings': GEMINI_SETTINGS,
  'gemini-command': GEMINI_COMMAND,
  'opencode-config': OPENCODE_CONFIG,
  'pi-settings': PI_SETTINGS,
};

export const SETTINGS_KINDS = Object.keys(SETTINGS_FORMATS);
