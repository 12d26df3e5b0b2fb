import type { ToolName } from '../observation';

interface Difference {
  /** Its title in the record. */
  readonly list: string;
  /** Names that the rules accept, though the list lacks them. */
  readonly accepted?: string;
  /** Names in the list that the rules report. */
  readonly refused?: string;
  readonly because: string;
}

const FOR_EDITORS = 'Editors read it.';
const TRANSLATED = "It is another release's spelling, which the tool translates before it checks the file.";

/** Where the rules depart from a tool's lists on purpose. */
export const DIFFERENCES: Readonly<Partial<Record<ToolName, readonly Difference[]>>> = {
  claude: [
    {
      list: 'keys',
      accepted: `awaySummaryEnabled additionalDirectoryConfigRoots autoCompactOfferAnswer autoCompactRaisedForLoad
        axScreenReader breakReminder clawdFileProgressEnabled disableLocalMcpServers doneMeansMerged fiveHourStopPercent
        keepAwakeWhileWorking modelCatalogPublicKey modelCatalogUrl modelProposedGoals policyHelpers precomputeArmTokens
        quietHours remoteControl remoteMessageReceipts remoteTools requireCoworkFullVmSandbox responseComparisonEnabled
        sessionTitleUpdatesEnabled skipWorkflowUsageWarning totalTokensReminder totalTokensReminderAfterUserTurn
        totalTokensReminderBudget`,
      because: 'The program has them, and the published type leaves them out.',
    },
    {
      list: 'keys',
      accepted: `browserExternalPageTools disableBrowserExternalNavigation disableMobileSimulatorTools sshHostAllowlist
        autoConnectIde autoInstallIdeExtension diffTool externalEditorContext permissionExplainerEnabled
        teammateDefaultModel`,
      because: 'They belong in another file, which `settings/no-effect` says.',
    },
    { list: 'keys', accepted: 'skippedMarketplaces skippedPlugins', because: 'Older versions have them.' },
    { list: 'keys of sandbox', accepted: 'windows', because: 'The published type leaves it out.' },
    {
      list: 'server fields',
      accepted: 'headersHelper oauth',
      because: "They are documented for files. The SDK's types are for its own options.",
    },
  ],
  codex: [
    { list: 'keys of agents', accepted: 'max_threads', because: 'It is an older name that Codex still reads.' },
    {
      list: 'server fields',
      accepted: 'type',
      because: 'Codex tells the transport from the other fields, so nothing is lost.',
    },
    {
      list: 'values of approval_policy',
      refused: 'granular untrusted',
      because: "'granular' is the name of a table. Codex parses 'untrusted', and then refuses to start.",
    },
  ],
  gemini: [
    { list: 'keys', accepted: '$schema', because: FOR_EDITORS },
    { list: 'keys of context.fileFiltering', accepted: 'disableFuzzySearch', because: TRANSLATED },
    {
      list: 'keys of experimental',
      accepted: 'codebaseInvestigatorSettings cliHelpAgentSettings plan',
      because: TRANSLATED,
    },
    { list: 'keys of general', accepted: 'disableAutoUpdate disableUpdateNag', because: TRANSLATED },
    { list: 'keys of tools', accepted: 'approvalMode', because: TRANSLATED },
    { list: 'keys of ui.accessibility', accepted: 'disableLoadingPhrases', because: TRANSLATED },
  ],
  opencode: [
    { list: 'keys', accepted: 'agents commands snapshots media', because: TRANSLATED },
    { list: 'keys of compaction', accepted: 'keep buffer', because: TRANSLATED },
    { list: 'server fields', accepted: 'disabled codemode', because: TRANSLATED },
    ...['keys', 'keys of agent.*', 'keys of mode.*'].map((list) => ({
      list,
      accepted: 'permissions',
      because: '`opencode/plural-permissions` reports it.',
    })),
  ],
  copilot: [
    { list: 'keys', accepted: '$schema', because: FOR_EDITORS },
    {
      list: 'server fields',
      accepted: 'disabled',
      because: 'It is obeyed in a file, though the API has no such field.',
    },
    {
      list: 'hook events',
      accepted: `SessionStart PreToolUse PostToolUse PermissionRequest PreCompact SessionEnd UserPromptSubmit Stop
        Notification SubagentStart SubagentStop PostToolUseFailure ErrorOccurred`,
      because: "A file may use Claude Code's names for the same events.",
    },
  ],
};
