import type { ToolFile } from '@agentlint/harness';
import { COPILOT_HOOKS, SETTINGS_HOOK_FAULTS } from './hooks';

export const CONFIG_FILES: readonly ToolFile<'copilot-settings'>[] = [
  {
    id: 'copilot-settings',
    role: 'config',
    syntax: 'jsonc',
    patterns: ['.github/copilot/settings.json', '.github/copilot/settings.local.json'],
    personal: ['settings.local.json'],
    hooks: COPILOT_HOOKS,
    onFault: SETTINGS_HOOK_FAULTS,
  },
];
