import { fact } from '@agentlint/harness';
import { remark, type SettingsFormat } from '@agentlint/harness/settings/format';
import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  mapOf,
  NUMBER,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
  tagged,
  words,
  type MapShape,
} from '@agentlint/harness/shape';
import { DROPS_FILE, onBadValueAt, onUnknownKey } from './settings-costs';
import { claudeDocs } from './sources';

// Sources: the Claude Code docs (settings, settings-reference), and the `Settings` type and its schema in
// @anthropic-ai/claude-agent-sdk 0.3.358.

const BOOLEANS = `agentPushNotifEnabled alwaysThinkingEnabled autoCompactEnabled autoContinueAtUsageLimit autoDreamEnabled
  autoMemoryEnabled autoScrollEnabled autoUploadSessions awaySummaryEnabled bashEditDiffEnabled disableAgentView
  disableAllHooks disableArtifact disableBundledSkills disableClaudeAiConnectors disableRemoteControl
  disableSkillShellExecution disableWorkflows emojiCompletionEnabled enableAllProjectMcpServers enableArtifact
  enableWorkflows enforceAvailableModels fastMode fastModePerSessionOptIn fileCheckpointingEnabled idleCompaction
  includeCoAuthoredBy includeGitInstructions inputNeededNotifEnabled isolatePeerMachines precomputeCompactionEnabled
  prefersReducedMotion promptSuggestionEnabled remoteControlAtStartup respectGitignore respondToBashCommands
  showClearContextOnPlanAccept showMessageTimestamps showThinkingSummaries showTurnDuration skipWebFetchPreflight
  spinnerTipsEnabled switchModelsOnFlag syntaxHighlightingDisabled terminalProgressBarEnabled terminalTitleFromRename
  todoFeatureEnabled ultracode verbose voiceEnabled wheelScrollAccelerationEnabled workflowKeywordTriggerEnabled
  allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp allowManagedHooksOnly allowManagedMcpServersOnly
  allowManagedPermissionRulesOnly allowNestedModelAccessUnderForceLogin channelsEnabled clawdFileProgressEnabled
  disableCommandPluginSources disableLocalMcpServers disableReplyCheck disableSideloadFlags
  disableWindowsBashCommandSplit doneMeansMerged forceRemoteSettingsRefresh keepAwakeWhileWorking
  responseComparisonEnabled sessionTitleUpdatesEnabled skipAutoPermissionPrompt skipDangerousModePermissionPrompt
  skipWorkflowUsageWarning syncClaudeAiPlugins syncClaudeAiSkills totalTokensReminderAfterUserTurn
  useAutoModeDuringPlan wslInheritsWindowsSettings axScreenReader`;

const HELPERS = 'apiKeyHelper awsAuthRefresh awsCredentialExport gcpAuthRefresh otelHeadersHelper proxyAuthHelper';

const TEXTS = `$schema advisorModel agent attributionProject autoMemoryDirectory language minimumVersion model outputStyle
  plansDirectory prUrlTemplate theme timeFormat timeZone claudeMd customHeadersHelper downloadsMirrorUrl
  modelCatalogPublicKey modelCatalogUrl pluginTrustMessage processWrapper requiredMaximumVersion requiredMinimumVersion
  ${HELPERS}`;

const NUMBERS = `autoCompactWindow bashOutputMaxChars cleanupPeriodDays desktopSessionCleanupPeriodDays feedbackSurveyRate
  maxProseWidth skillListingBudgetFraction skillListingMaxDescChars taskOutputMaxChars
  totalTokensReminderBudget`;

const LISTS = `allowedHttpHookUrls availableModels claudeMdExcludes companyAnnouncements disabledMcpjsonServers
  enabledMcpjsonServers fallbackModel httpHookAllowedEnvVars pluginSuggestionMarketplaces`;

/** Valid, and a value that does not fit costs no more than itself. */
const UNTYPED = `additionalDirectoryConfigRoots autoCompactOfferAnswer autoCompactRaisedForLoad
  fiveHourStopPercent modelProposedGoals policyHelpers precomputeArmTokens remoteControl remoteMessageReceipts
  requireCoworkFullVmSandbox skippedMarketplaces skippedPlugins`;

const MANAGED_ONLY = `allowAllClaudeAiMcps allowClaudeInChromeWithManagedMcp allowedChannelPlugins allowedMarketplaces
  allowedProviders allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly
  allowNestedModelAccessUnderForceLogin attributionProjectPolicy availableModelsMatch blockedMarketplaces
  browserExternalPageTools channelsEnabled claudeMd deniedModels desktopMcpServersListScope
  disableBrowserExternalNavigation disableCommandPluginSources disableMobileSimulatorTools disableReplyCheck
  disableSideloadFlags disableWindowsBashCommandSplit downloadsMirrorUrl forceRemoteSettingsRefresh
  gatewayInternalNetworks inferenceIdpOidc lockedEffortLevel managedMcpServers managedSourcesBehavior modelPricing
  parentSettingsBehavior pluginRedirects pluginSuggestionMarketplaces pluginTrustMessage policyHelper
  requiredMaximumVersion requiredMinimumVersion sshHostAllowlist strictKnownMarketplaces strictPluginOnlyCustomization
  wslInheritsWindowsSettings`;

const USER_OR_MANAGED = `appendPlugins askUserQuestionTimeout autoMode customHeadersHelper dialogExpiry footerLinksRegexes
  forceLoginGatewayUrl modelPicker pluginConfigs prependPlugins processWrapper skipAutoPermissionPrompt spellcheck
  sshConfigs sshHostCommands vimInsertModeRemaps`;

const NOT_SHARED = 'skipDangerousModePermissionPrompt syncClaudeAiPlugins syncClaudeAiSkills useAutoModeDuringPlan';

const GLOBAL_CONFIG = `autoConnectIde autoInstallIdeExtension diffTool externalEditorContext permissionExplainerEnabled
  teammateDefaultModel`;

const SANDBOX_NOT_IN_PROJECTS = `sandbox.bwrapPath sandbox.socatPath sandbox.ripgrep sandbox.allowAppleEvents
  sandbox.filesystem.disabled sandbox.filesystem.allowManagedReadPathsOnly sandbox.network.allowManagedDomainsOnly
  sandbox.network.strictAllowlist sandbox.network.tlsTerminate sandbox.credentials.allowPlaintextInject
  sandbox.credentials.awsPairs sandbox.credentials.sigv4`;

const SANDBOX = object({
  ...each(
    `enabled failIfUnavailable autoAllowBashIfSandboxed allowUnsandboxedCommands enableWeakerNestedSandbox
    enableWeakerNetworkIsolation allowNestedUserNamespaces allowNewRepositories allowManagedExcludedCommandsOnly
    allowAppleEvents`,
    BOOLEAN,
  ),
  ...each('bwrapPath socatPath limits', ANY),
  ripgrep: object({ command: STRING, args: STRINGS }, { required: ['command'] }),
  windows: object({ backend: oneOf('sandboxuser mxc') }),
  excludedCommands: STRINGS,
  ignoreViolations: mapOf(STRINGS),
  credentials: OBJECT,
  network: object(
    {
      ...each('allowedDomains deniedDomains allowUnixSockets allowMachLookup', STRINGS),
      ...each('allowAllUnixSockets allowLocalBinding strictAllowlist allowManagedDomainsOnly', BOOLEAN),
      ...each('httpProxyPort socksProxyPort', NUMBER),
    },
    { partial: true },
  ),
  filesystem: object(
    {
      ...each('allowWrite denyWrite allowRead denyRead', STRINGS),
      ...each('disabled allowManagedReadPathsOnly', BOOLEAN),
    },
    { partial: true },
  ),
});

const COMMAND = { type: oneOf('command'), command: STRING };
const NEEDS_COMMAND = { required: ['type', 'command'] };
const needing = (key: string): MapShape => ({ keys: { [key]: STRING }, required: [key], others: ANY });
const SOURCE = tagged('source', {
  github: needing('repo'),
  git: needing('url'),
  url: needing('url'),
  npm: needing('package'),
  directory: needing('path'),
  file: needing('path'),
  settings: needing('name'),
  hostPattern: needing('hostPattern'),
  pathPattern: needing('pathPattern'),
  'skills-dir': { others: ANY },
});
const MARKETPLACES = mapOf(object({ source: SOURCE, autoUpdate: BOOLEAN }, { required: ['source'], others: ANY }));
const SERVERS = listOf(object({ serverName: STRING, serverUrl: STRING, serverCommand: STRINGS }));

const SUBAGENT_STATUS_LINE = object(COMMAND, NEEDS_COMMAND);

/** Where a setting holds a shell command. */
export const COMMAND_PATHS = words(
  `${HELPERS} statusLine.command subagentStatusLine.command fileSuggestion.command`,
).map((path) => path.split('.'));

/** The numbers for which the whole file is rejected when they are out of range. */
export const NUMBER_RANGES: Readonly<Record<string, { readonly text: string; holds(value: number): boolean }>> = {
  cleanupPeriodDays: { text: 'a whole number above 0', holds: (days) => Number.isInteger(days) && days > 0 },
  totalTokensReminderBudget: { text: 'a whole number above 0', holds: (size) => Number.isInteger(size) && size > 0 },
  skillListingMaxDescChars: { text: 'a whole number above 0', holds: (size) => Number.isInteger(size) && size > 0 },
  desktopSessionCleanupPeriodDays: {
    text: 'a whole number from 0',
    holds: (days) => Number.isInteger(days) && days >= 0,
  },
  skillListingBudgetFraction: { text: 'above 0 and at most 1', holds: (share) => share > 0 && share <= 1 },
  feedbackSurveyRate: { text: 'from 0 to 1', holds: (share) => share >= 0 && share <= 1 },
};

export const CLAUDE_SETTINGS: SettingsFormat = {
  shape: object({
    // A key of another scope has no effect, but its type is checked all the same, as the lines below give it.
    ...each(`hooks permissions ${UNTYPED} ${MANAGED_ONLY} ${USER_OR_MANAGED} ${NOT_SHARED} ${GLOBAL_CONFIG}`, ANY),
    ...each(BOOLEANS, BOOLEAN),
    ...each(TEXTS, STRING),
    ...each(NUMBERS, NUMBER),
    ...each(LISTS, STRINGS),
    ...each('modelSettings remote spinnerTipsOverride breakReminder quietHours remoteTools', OBJECT),
    ...each('allowedChannelPlugins sshConfigs', listOf(OBJECT)),
    ...each('allowedMarketplaces blockedMarketplaces strictKnownMarketplaces', listOf(OBJECT)),
    ...each('managedSourcesBehavior parentSettingsBehavior', oneOf('first-wins merge')),
    ...each('allowedMcpServers deniedMcpServers', SERVERS),
    ...each('extraKnownMarketplaces additionalMarketplaces', MARKETPLACES),
    ...each('promptCacheTtl subagentPromptCacheTtl', oneOf('5m 1h')),
    autoMode: object(
      { ...each('allow soft_deny hard_deny environment', STRINGS), classifyAllShell: BOOLEAN },
      { others: ANY },
    ),
    disableAutoMode: oneOf('disable'),
    disableDeepLinkRegistration: either(BOOLEAN, oneOf('disable')),
    pluginConfigs: mapOf(OBJECT),
    totalTokensReminder: oneOf('off infinite fixed countdown padded-countdown'),
    autoUpdatesChannel: oneOf('latest stable rc'),
    crossSessionInbound: oneOf('accept hold refuse'),
    daemonColdStart: oneOf('transient ask'),
    defaultShell: oneOf('bash powershell'),
    defaultView: oneOf('chat transcript'),
    editorMode: oneOf('normal vim'),
    effortLevel: oneOf('low medium high xhigh'),
    feedbackDrafts: oneOf('notify quiet off'),
    forceLoginMethod: oneOf('claudeai console gateway'),
    keybindingFlavor: oneOf('classic readline'),
    maxEffortLevel: oneOf('low medium high xhigh max'),
    preferredNotifChannel: oneOf('auto iterm2 terminal_bell iterm2_with_bell kitty ghostty notifications_disabled'),
    teammateMode: oneOf('auto tmux iterm2 in-process'),
    tui: oneOf('default fullscreen'),
    viewMode: oneOf('default verbose focus'),
    workflowSizeGuideline: oneOf('unrestricted small medium large'),
    attribution: either(BOOLEAN, object({ commit: STRING, pr: STRING, sessionUrl: BOOLEAN })),
    enabledPlugins: mapOf(either(BOOLEAN, STRINGS)),
    env: mapOf(either(STRING, NUMBER, BOOLEAN, { null: true })),
    fileSuggestion: object(COMMAND, NEEDS_COMMAND),
    forceLoginOrgUUID: STRING_OR_STRINGS,
    modelOverrides: mapOf(STRING),
    sandbox: SANDBOX,
    skillOverrides: mapOf(oneOf('on name-only user-invocable-only off')),
    spinnerVerbs: object({ mode: oneOf('append replace'), verbs: STRINGS }, { required: ['mode', 'verbs'] }),
    statusLine: object(
      { ...COMMAND, padding: NUMBER, refreshInterval: NUMBER, hideVimModeIndicator: BOOLEAN },
      NEEDS_COMMAND,
    ),
    subagentStatusLine: SUBAGENT_STATUS_LINE,
    voice: object({ enabled: BOOLEAN, mode: oneOf('hold tap'), autoSubmit: BOOLEAN }),
    worktree: object({
      symlinkDirectories: STRINGS,
      sparsePaths: STRINGS,
      baseRef: oneOf('fresh head'),
      bgIsolation: oneOf('worktree none'),
      location: STRING,
    }),
  }),
  onBadValue: fact(DROPS_FILE, claudeDocs('settings')),
  onBadValueAt,
  onUnknownKey,
  serversBelongIn: "'mcpServers' in .mcp.json, beside the .claude folder",
  ineffective: [
    remark(MANAGED_ONLY, 'is read from managed settings only', 'Have an administrator set it, or remove it.'),
    remark(USER_OR_MANAGED, 'is read from user and managed settings only', 'Move it to ~/.claude/settings.json.'),
    remark(SANDBOX_NOT_IN_PROJECTS, "is not read from a project's settings", 'Move it to user or managed settings.'),
    remark(GLOBAL_CONFIG, 'is not read from a settings file', 'Move it to ~/.claude.json.'),
    remark(NOT_SHARED, 'is not read from shared settings', 'Move it to .claude/settings.local.json.', {
      exceptIn: 'settings.local.json',
    }),
    remark('autoMemoryDirectory', 'may not be read from shared settings', 'Move it to .claude/settings.local.json.', {
      exceptIn: 'settings.local.json',
      unconfirmed: true,
    }),
    remark('enableArtifact', 'can be switched off by a project, but not on', 'Move it to ~/.claude/settings.json.', {
      value: true,
    }),
  ],
  deprecated: [
    remark('includeCoAuthoredBy', 'is deprecated', "Use 'attribution'."),
    remark('disableArtifact', 'is deprecated', "Use 'enableArtifact': false."),
    remark(
      'subagentStatusLine taskOutputMaxChars keybindingFlavor feedbackDrafts',
      'is deprecated',
      'Remove it when you can do without it.',
    ),
  ],
  meant: {
    ...Object.fromEntries(
      words('allow deny ask defaultMode additionalDirectories').map((key) => [key, `permissions.${key}`]),
    ),
    allowedTools: 'permissions.allow',
    disallowedTools: 'permissions.deny',
    ignorePatterns: 'permissions.deny',
    permissionMode: 'permissions.defaultMode',
    environment: 'env',
    defaultModel: 'model',
    plugins: 'enabledPlugins',
    marketplaces: 'extraKnownMarketplaces',
  },
};
