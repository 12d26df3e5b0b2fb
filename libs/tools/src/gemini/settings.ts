import { fact } from '@agentlint/harness';
import { remark, type SettingsFormat } from '@agentlint/harness/settings/format';
import { object, STRING } from '@agentlint/harness/shape';
import { settingsShape } from './settings-shape';
import { geminiPackage } from './sources';

// Sources: docs/reference/configuration.md and docs/cli/custom-commands.md in @google/gemini-cli 0.72.0.

/** The flat keys of older releases, and where each now goes. */
const FLAT_KEYS = {
  allowedTools: 'tools.allowed',
  allowMCPServers: 'mcp.allowed',
  bugCommand: 'advanced.bugCommand',
  checkpointing: 'general.checkpointing',
  contextFileName: 'context.fileName',
  coreTools: 'tools.core',
  customThemes: 'ui.customThemes',
  excludedProjectEnvVars: 'advanced.excludedEnvVars',
  excludeMCPServers: 'mcp.excluded',
  excludeTools: 'tools.exclude',
  fileFiltering: 'context.fileFiltering',
  hideBanner: 'ui.hideBanner',
  hideTips: 'ui.hideTips',
  includeDirectories: 'context.includeDirectories',
  loadMemoryFromIncludeDirectories: 'context.loadMemoryFromIncludeDirectories',
  maxSessionTurns: 'model.maxSessionTurns',
  preferredEditor: 'general.preferredEditor',
  sandbox: 'tools.sandbox',
  selectedAuthType: 'security.auth.selectedType',
  showLineNumbers: 'ui.showLineNumbers',
  summarizeToolOutput: 'model.summarizeToolOutput',
  theme: 'ui.theme',
  toolCallCommand: 'tools.callCommand',
  toolDiscoveryCommand: 'tools.discoveryCommand',
  usageStatisticsEnabled: 'privacy.usageStatisticsEnabled',
  vimMode: 'general.vimMode',
};

export const GEMINI_SETTINGS: SettingsFormat = {
  get shape() {
    return settingsShape();
  },
  onBadValue: fact(
    { cost: 'value-ignored', does: 'warns when it starts' },
    geminiPackage('docs/reference/configuration.md'),
  ),
  ineffective: Object.entries(FLAT_KEYS).map(([key, path]) =>
    remark(key, "is a flat key of older releases, which Gemini CLI's settings no longer have", `Move it to '${path}'.`),
  ),
};

export const GEMINI_COMMAND: SettingsFormat = {
  shape: object({ prompt: STRING, description: STRING }, { required: ['prompt'] }),
  onBadValue: fact({ cost: 'file-dropped', does: 'skips the command' }, geminiPackage('docs/cli/custom-commands.md')),
};
