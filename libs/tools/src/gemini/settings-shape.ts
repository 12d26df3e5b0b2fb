import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  NUMBER,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
  type Shape,
} from '@agentlint/harness/shape';
import { lazy } from '@agentlint/syntax';

// Source: the settings schema of @google/gemini-cli 0.72.0.

const general = (): Shape =>
  object({
    ...each(
      `openEditorInNewWindow vimMode devtools enableAutoUpdate enableAutoUpdateNotification enableNotifications
    retryFetchErrors debugKeystrokeLogging topicUpdateNarration logRagSnippets`,
      BOOLEAN,
    ),
    preferredEditor:
      oneOf(`vscode vscodium windsurf cursor zed antigravity sublimetext lapce nova bbedit vim neovim emacs hx
    emacsclient micro`),
    defaultApprovalMode: oneOf('default auto_edit plan'),
    notificationMethod: oneOf('auto osc9 osc777 bell'),
    checkpointing: object({ enabled: BOOLEAN }),
    plan: object({ ...each('enabled modelRouting', BOOLEAN), directory: STRING }),
    maxAttempts: NUMBER,
    sessionRetention: object({ ...each('maxAge minRetention', STRING), enabled: BOOLEAN, maxCount: NUMBER }),
    // Older, and still translated.
    ...each('disableAutoUpdate disableUpdateNag', BOOLEAN),
  });

const ui = (): Shape =>
  object({
    ...each(
      `debugRainbow autoThemeSwitching hideWindowTitle showStatusInTitle dynamicWindowTitle
    showHomeDirectoryWarning showCompatibilityWarnings hideTips escapePastedAtSymbols showShortcutsHint
    compactToolOutput hideBanner hideContextSummary hideFooter collapseDrawerDuringApproval showMemoryUsage
    showLineNumbers showCitations showModelInfoInChat showUserIdentity useAlternateBuffer renderProcess
    terminalBuffer useBackgroundColor incrementalRendering showSpinner`,
      BOOLEAN,
    ),
    theme: STRING,
    terminalBackgroundPollingInterval: NUMBER,
    customThemes: OBJECT,
    inlineThinkingMode: oneOf('off full'),
    footer: object({
      ...each('showLabels hideCWD hideSandboxStatus hideModelInfo hideContextPercentage', BOOLEAN),
      items: STRINGS,
    }),
    loadingPhrases: oneOf('tips witty all off'),
    errorVerbosity: oneOf('low full'),
    customWittyPhrases: STRINGS,
    accessibility: object({
      ...each('enableLoadingPhrases screenReader', BOOLEAN),
      // Older, and still translated.
      disableLoadingPhrases: BOOLEAN,
    }),
  });

const context = (): Shape =>
  object({
    ...each('includeDirectoryTree loadMemoryFromIncludeDirectories', BOOLEAN),
    ...each('memoryBoundaryMarkers includeDirectories', STRINGS),
    fileName: STRING_OR_STRINGS,
    importFormat: STRING,
    discoveryMaxDirs: NUMBER,
    fileFiltering: object({
      ...each(
        `respectGitIgnore respectGeminiIgnore enableFileWatcher enableRecursiveFileSearch enableFuzzySearch`,
        BOOLEAN,
      ),
      customIgnoreFilePaths: STRINGS,
      // Older, and still translated.
      disableFuzzySearch: BOOLEAN,
    }),
  });

const tools = (): Shape =>
  object({
    ...each('sandboxAllowedPaths core allowed confirmationRequired exclude', STRINGS),
    ...each('sandboxNetworkAccess useRipgrep disableLLMCorrection', BOOLEAN),
    ...each('discoveryCommand callCommand', STRING),
    sandbox: either(BOOLEAN, STRING, OBJECT),
    shell: object({
      ...each('enableInteractiveShell showColor enableShellOutputEfficiency', BOOLEAN),
      backgroundCompletionBehavior: oneOf('silent inject notify'),
      pager: STRING,
      inactivityTimeout: NUMBER,
    }),
    truncateToolOutputThreshold: NUMBER,
    // Older, and still translated.
    approvalMode: STRING,
  });

const security = (): Shape =>
  object({
    ...each(
      `toolSandboxing disableYoloMode disableAlwaysAllow enablePermanentToolApproval autoAddToPolicyByDefault
    blockGitExtensions enableConseca`,
      BOOLEAN,
    ),
    allowedExtensions: STRINGS,
    folderTrust: object({ enabled: BOOLEAN }),
    environmentVariableRedaction: object({ ...each('allowed blocked', STRINGS), enabled: BOOLEAN }),
    auth: object({ ...each('selectedType enforcedType', STRING), useExternal: BOOLEAN }),
  });

const experimental = (): Shape =>
  object({
    ...each(
      `gemma voiceMode enableAgents worktrees extensionManagement extensionConfig extensionRegistry
    extensionReloading useOSC52Paste useOSC52Copy taskTracker modelSteering directWebFetch
    dynamicModelConfiguration stressTestProfile autoMemory generalistProfile powerUserProfile
    contextManagement topicUpdateNarration`,
      BOOLEAN,
    ),
    voice: object({
      activationMode: oneOf('push-to-talk toggle'),
      backend: oneOf('gemini-live whisper'),
      whisperModel: oneOf(
        `ggml-tiny.en.bin ggml-base.en.bin ggml-large-v3-turbo-q5_0.bin ggml-large-v3-turbo-q8_0.bin`,
      ),
      stopGracePeriodMs: NUMBER,
    }),
    adk: object({
      ...each(`agentSessionNoninteractiveEnabled agentSessionInteractiveEnabled agentSessionSubagentEnabled`, BOOLEAN),
    }),
    extensionRegistryURI: STRING,
    gemmaModelRouter: object({
      ...each('enabled autoStartServer', BOOLEAN),
      binaryPath: STRING,
      classifier: object({ ...each('host model', STRING) }),
    }),
    // Older, and still translated.
    ...each('codebaseInvestigatorSettings cliHelpAgentSettings plan', ANY),
  });

const contextManagement = (): Shape =>
  object({
    historyWindow: object({ ...each('maxTokens retainedTokens', NUMBER) }),
    messageLimits: object({ ...each('normalMaxTokens retainedMaxTokens normalizationHeadRatio', NUMBER) }),
    tools: object({
      distillation: object({ ...each('maxOutputTokens summarizationThresholdTokens', NUMBER) }),
      outputMasking: object({
        ...each('protectionThresholdTokens minPrunableThresholdTokens', NUMBER),
        protectLatestTurn: BOOLEAN,
      }),
    }),
  });

const agents = (): Shape =>
  object({
    overrides: OBJECT,
    browser: object({
      ...each('headless disableUserInput confirmSensitiveActions blockFileUploads', BOOLEAN),
      ...each('profilePath visualModel', STRING),
      sessionMode: oneOf('persistent isolated existing'),
      allowedDomains: STRINGS,
      maxActionsPerTask: NUMBER,
    }),
  });

export const settingsShape = lazy(() =>
  object({
    $schema: STRING,
    ...each('mcpServers hooks', ANY),
    ...each('policyPaths adminPolicyPaths', STRINGS),
    output: object({ format: oneOf('text json') }),
    ide: object({ ...each('enabled hasSeenNudge', BOOLEAN) }),
    privacy: object({ usageStatisticsEnabled: BOOLEAN }),
    telemetry: either(BOOLEAN, OBJECT),
    billing: object({
      overageStrategy: oneOf('ask always never'),
      vertexAi: object({ requestType: oneOf('dedicated shared'), sharedRequestType: oneOf('priority flex') }),
    }),
    model: object({
      ...each('maxSessionTurns requestTimeoutMs compressionThreshold', NUMBER),
      ...each('disableLoopDetection skipNextSpeakerCheck', BOOLEAN),
      name: STRING,
      summarizeToolOutput: OBJECT,
    }),
    modelConfigs: object({
      ...each(`aliases customAliases modelDefinitions modelIdResolutions classifierIdResolutions modelChains`, OBJECT),
      ...each('customOverrides overrides', listOf(ANY)),
    }),
    mcp: object({ serverCommand: STRING, ...each('allowed excluded', STRINGS) }, { partial: true }),
    useWriteTodos: BOOLEAN,
    advanced: object({
      ...each('autoConfigureMemory ignoreLocalEnv', BOOLEAN),
      dnsResolutionOrder: STRING,
      excludedEnvVars: STRINGS,
      bugCommand: OBJECT,
    }),
    extensions: object({ ...each('disabled workspacesWithMigrationNudge', STRINGS) }),
    skills: object({ enabled: BOOLEAN, disabled: STRINGS }),
    hooksConfig: object({ ...each('enabled notifications', BOOLEAN), disabled: STRINGS }),
    admin: object({
      ...each('extensions skills', object({ enabled: BOOLEAN })),
      secureModeEnabled: BOOLEAN,
      mcp: object({ ...each('config requiredConfig', OBJECT), enabled: BOOLEAN }),
    }),
    general: general(),
    ui: ui(),
    context: context(),
    tools: tools(),
    security: security(),
    experimental: experimental(),
    contextManagement: contextManagement(),
    agents: agents(),
  }),
);
