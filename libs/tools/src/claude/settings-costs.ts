// What a mistake in the settings costs. Sources: the settings schemas of Claude Code 2.0.77, 2.1.30, 2.1.112 and 2.1.358.
import { byVersion, fact, type Consequence, type Fact } from '@agentlint/harness';
import type { Mismatch, MismatchOf } from '@agentlint/harness/shape';
import { entriesOf, itemsOf, type Entry, type Node } from '@agentlint/syntax';
import { claudeDocs } from './sources';

type Cost = Fact<Consequence | undefined>;

const DOCS = claudeDocs('settings');

export const DROPS_FILE: Consequence = { cost: 'file-dropped', does: 'uses none of this file' };
const IGNORED: Consequence = { cost: 'value-ignored', does: 'ignores the setting' };

/** The keys that each version added. To an earlier one they are unknown, whatever they hold. */
const ADDED = [
  {
    version: '2.0.77',
    keys: `$schema agent allowedMcpServers allowManagedHooksOnly alwaysThinkingEnabled apiKeyHelper attribution
      autoUpdatesChannel awsAuthRefresh awsCredentialExport blockedMarketplaces cleanupPeriodDays companyAnnouncements
      deniedMcpServers disableAllHooks disabledMcpjsonServers enableAllProjectMcpServers enabledMcpjsonServers
      enabledPlugins env extraKnownMarketplaces fileSuggestion forceLoginMethod forceLoginOrgUUID includeCoAuthoredBy
      language minimumVersion model otelHeadersHelper outputStyle pluginConfigs promptSuggestionEnabled remote sandbox
      skipWebFetchPreflight spinnerTipsEnabled statusLine strictKnownMarketplaces syntaxHighlightingDisabled`,
  },
  {
    version: '2.1.30',
    keys: `allowManagedPermissionRulesOnly plansDirectory prefersReducedMotion respectGitignore spinnerVerbs
      terminalTitleFromRename`,
  },
  {
    version: '2.1.112',
    keys: `advisorModel allowedChannelPlugins allowedHttpHookUrls allowManagedMcpServersOnly autoDreamEnabled
      autoMemoryDirectory autoMemoryEnabled autoMode availableModels awaySummaryEnabled channelsEnabled claudeMdExcludes
      defaultShell defaultView disableAutoMode disableDeepLinkRegistration disableSkillShellExecution fastMode
      fastModePerSessionOptIn feedbackSurveyRate forceRemoteSettingsRefresh gcpAuthRefresh httpHookAllowedEnvVars
      includeGitInstructions modelOverrides pluginTrustMessage proxyAuthHelper showClearContextOnPlanAccept
      showThinkingSummaries skillListingBudgetFraction skillListingMaxDescChars skillOverrides skipAutoPermissionPrompt
      skipDangerousModePermissionPrompt spinnerTipsOverride sshConfigs subagentStatusLine tui useAutoModeDuringPlan voice
      voiceEnabled worktree`,
  },
];

/** No version drops more than the value. */
const ALWAYS_FORGIVEN = `autoCompactWindow bashOutputMaxChars crossSessionInbound editorMode effortLevel keybindingFlavor
  maxEffortLevel maxProseWidth modelSettings preferredNotifChannel promptCacheTtl statusLine.refreshInterval
  subagentPromptCacheTtl taskOutputMaxChars teammateMode theme ultracode viewMode worktree.bgIsolation worktree.location`;

const NOW_FORGIVEN = `additionalMarketplaces allowedMcpServers deniedMcpServers extraKnownMarketplaces forceLoginMethod
  spinnerTipsOverride subagentStatusLine`;

/** Here `null` reads as not set. */
const NULLABLE = `allowedMarketplaces allowManagedHooksOnly allowManagedMcpServersOnly allowManagedPermissionRulesOnly
  autoContinueAtUsageLimit autoUploadSessions blockedMarketplaces channelsEnabled disableAgentView disableArtifact
  disableAutoMode disableBundledSkills disableClaudeAiConnectors disableCommandPluginSources disableDeepLinkRegistration
  disableLocalMcpServers disableRemoteControl disableSideloadFlags disableSkillShellExecution
  disableWindowsBashCommandSplit disableWorkflows enableAllProjectMcpServers enableArtifact enableWorkflows
  enforceAvailableModels fastModePerSessionOptIn feedbackDrafts fileCheckpointingEnabled isolatePeerMachines
  remoteControlAtStartup responseComparisonEnabled skipAutoPermissionPrompt skipDangerousModePermissionPrompt
  skipWebFetchPreflight skipWorkflowUsageWarning strictKnownMarketplaces syncClaudeAiPlugins syncClaudeAiSkills
  useAutoModeDuringPlan`;

const lists = (names: string, name: string): boolean => names.split(/\s+/).includes(name);

/** For a value that each version which knows the key refuses, or in the newest costs `newest`. */
export function onRefusedValue(key: string, newest = DROPS_FILE): Cost {
  const first = ADDED.findIndex(({ keys }) => lists(keys, key));
  const unknownUntil = first === 0 ? undefined : ADDED.at(first < 0 ? -1 : first - 1)?.version;
  const since = first === 0 ? undefined : (ADDED[first]?.version ?? '2.1.358');
  const isSoftened = newest !== DROPS_FILE && first >= 0;
  const known = isSoftened
    ? byVersion(DOCS, { value: DROPS_FILE, since, until: '2.1.112' }, { value: newest, since: '2.1.358' })
    : byVersion(DOCS, { value: newest, since });
  return unknownUntil ? [{ value: IGNORED, until: unknownUntil, source: DOCS }, ...known] : known;
}

export function onBadValueAt(mismatch: Mismatch): Cost {
  const { path, type } = mismatch;
  const [key = '', inner] = path.split(/[.[]/);
  if (lists(ALWAYS_FORGIVEN, key) || lists(ALWAYS_FORGIVEN, `${key}.${inner}`)) return fact(IGNORED, DOCS);
  if (key === 'env' && inner !== undefined) return fact({ cost: 'value-ignored', does: 'turns it into text' }, DOCS);
  // A type of source that it does not know may be a newer one, so it does not pass over that.
  const isUnknownSource = type === 'unknown-value' && path.endsWith('.source.source');
  if (lists(NOW_FORGIVEN, key) && !isUnknownSource) return onRefusedValue(key, IGNORED);
  if (type === 'wrong-type' && mismatch.node.type === 'null' && lists(NULLABLE, path))
    return onRefusedValue(key, IGNORED);
  const isOneName = type === 'wrong-type' && mismatch.node.type === 'string' && /^[\w-]+$/.test(mismatch.node.value);
  if (!isOneName || !key.endsWith('McpjsonServers')) return onRefusedValue(key);
  return onRefusedValue(key, {
    cost: 'value-ignored',
    does: 'makes a list of it, where older versions drop the whole file',
  });
}

export const ON_NO_DAYS: Cost = byVersion(
  DOCS,
  { value: undefined, until: '2.1.30' },
  { value: DROPS_FILE, since: '2.1.112' },
);

const ON_STRAY_GUARD: Cost = byVersion(
  DOCS,
  { value: undefined, until: '2.1.112' },
  { value: DROPS_FILE, since: '2.1.358' },
);

/** Rather than run without a hook that could block a call, it refuses a file that has one outside `hooks`. */
export function onUnknownKey({ entry }: MismatchOf<'unknown-key'>): Cost | undefined {
  return holdsGuard(entry, 3) ? ON_STRAY_GUARD : undefined;
}

function holdsGuard({ key, value }: Entry, depth: number): boolean {
  if (/^(?:PreToolUse|PermissionRequest|PreSkillShellCommand)$/.test(key)) return !isEmpty(value);
  return depth > 0 && entriesOf(value).some((entry) => holdsGuard(entry, depth - 1));
}

const isEmpty = (node: Node): boolean => node.type === 'null' || (node.type === 'list' && itemsOf(node).length === 0);
