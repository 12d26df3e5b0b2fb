import { all, type Effects } from '@agentlint/harness/model/effects';

const HARMLESS = `defaultModel defaultThinkingLevel enabledModels theme themes compaction retry terminal images markdown
  hideThinkingBlock collapseChangelog lastChangelogVersion`;

export const effects = (): Effects => ({
  settings: { ...all(HARMLESS, 'none'), ...all('extensions packages', 'grants') },
  pluginKeys: ['extensions', 'packages'],
  unreadFiles: ['.pi/extensions/**'],
});
