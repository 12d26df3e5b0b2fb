import { all, PLUGIN_SWITCH, type Effects } from '@agentlint/harness/model/effects';

const HARMLESS = `model effortLevel autoTier contextTier includeCoAuthoredBy respectGitignore companyAnnouncements
  deniedUrls disabledMcpServers mergeStrategy inputs.*.description`;

export const effects = (): Effects => ({
  settings: {
    ...all(HARMLESS, 'none'),
    disabledSkills: 'limits',
    disableAllHooks: { ladder: '-|false true -|false' },
    'enabledPlugins.*': PLUGIN_SWITCH,
  },
  pluginKeys: ['enabledPlugins', 'extraKnownMarketplaces'],
  borrowedSettings: {
    file: '.vscode/settings.json',
    keys: /^chat\.(?:tools|agent|mcp|hook|useHooks|plugin)|^(?:chat|mcp)$/,
  },
  unreadFiles: ['.github/extensions/**', '.github/workflows/copilot-setup-steps.{yml,yaml}'],
});
