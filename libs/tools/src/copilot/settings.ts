import { fact } from '@agentlint/harness';
import { remark, type SettingsFormat } from '@agentlint/harness/settings/format';
import { ANY, BOOLEAN, each, mapOf, object, OBJECT, oneOf, STRING, STRINGS } from '@agentlint/harness/shape';
import { packaged } from '@agentlint/harness/sources';

// Sources: `copilot help config` and the messages of `copilot config --repo`, in @github/copilot 1.0.102.

const USER_ONLY = `allowedUrls askUser autoUpdate autoUpdatesChannel banner bannerStyle bashEnv beep beepOnSchedule
  commandHistoryMaxSize compactPaste continueOnAutoMode copyOnSelect customAgents defaultMode defaultPermissionMode
  experimental footer ide inlineImageLiveWindow inlineImages keepAlive logLevel memory mouse notifications
  powershellFlags proxyKerberosServicePrincipal proxyUrl renderMarkdown screenReader scrollbar showTipsOnStartup
  statusLine stayInAutopilot stream streamerMode subagents tabs terminalNotifications terminalProgress theme
  trustedFolders updateTerminalTitle`;

export const COPILOT_SETTINGS: SettingsFormat = {
  shape: object({
    ...each('$schema model modelProviderId effortLevel autoTier', STRING),
    ...each('disableAllHooks includeCoAuthoredBy respectGitignore', BOOLEAN),
    ...each('agentDirectories hookDirectories instructionDirectories skillDirectories', STRINGS),
    ...each('companyAnnouncements deniedUrls disabledMcpServers disabledSkills', STRINGS),
    contextTier: oneOf('default long_context'),
    enabledPlugins: mapOf(BOOLEAN),
    extraKnownMarketplaces: mapOf(OBJECT),
    hooks: ANY,
    mergeStrategy: oneOf('rebase merge'),
  }),
  onBadValue: fact(
    { cost: 'file-dropped', does: 'uses none of this file' },
    packaged('@github/copilot 1.0.102')('copilot help config'),
  ),
  serversBelongIn: "'mcpServers' in .mcp.json or .github/mcp.json",
  ineffective: [remark(USER_ONLY, "is not read from a repository's settings", 'Move it to ~/.copilot/settings.json.')],
  meant: { marketplaces: 'extraKnownMarketplaces', plugins: 'enabledPlugins', reasoningEffort: 'effortLevel' },
};
