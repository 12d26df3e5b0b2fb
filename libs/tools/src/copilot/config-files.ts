import type { ToolFile } from '@agentlint/harness';

export const CONFIG_FILES: readonly ToolFile<'copilot-settings'>[] = [
  {
    id: 'copilot-settings',
    role: 'config',
    syntax: 'jsonc',
    patterns: ['.github/copilot/settings.json', '.github/copilot/settings.local.json'],
    personal: ['settings.local.json'],
  },
];
