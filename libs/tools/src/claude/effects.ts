import { all, OFF_NARROWS, ON_NARROWS, ON_WIDENS, PLUGIN_SWITCH, type Effects } from '@agentlint/harness/model/effects';
import type { RulePermission } from '@agentlint/harness/model/types';
import { slipIn } from './permissions/dead-patterns';
import { isExact } from './permissions/matching';
import { compared, covers } from './permissions/overridden-rules';
import { isWildcardTool, partsOf, SHELL_TOOLS } from './permissions/rule-syntax';

const HARMLESS = `permissions.allow permissions.ask permissions.deny model advisorModel fallbackModel availableModels
  effortLevel maxEffortLevel alwaysThinkingEnabled fastMode attribution includeCoAuthoredBy includeGitInstructions
  cleanupPeriodDays companyAnnouncements language outputStyle theme verbose editorMode viewMode tui timeFormat timeZone
  spinnerTipsEnabled spinnerTipsOverride spinnerVerbs showTurnDuration showThinkingSummaries prefersReducedMotion
  preferredNotifChannel autoCompactEnabled autoCompactWindow autoMemoryEnabled autoUpdatesChannel minimumVersion
  plansDirectory prUrlTemplate respectGitignore teammateMode claudeMdExcludes skillListingBudgetFraction
  skillListingMaxDescChars statusLine.type statusLine.padding statusLine.refreshInterval fileSuggestion.type`;

/** Limits and looks. Any other variable may redirect the model or reach a command. */
const HARMLESS_VARIABLES = `BASH_DEFAULT_TIMEOUT_MS BASH_MAX_TIMEOUT_MS BASH_MAX_OUTPUT_LENGTH MCP_TIMEOUT MCP_TOOL_TIMEOUT
  MAX_MCP_OUTPUT_TOKENS MAX_THINKING_TOKENS CLAUDE_CODE_MAX_OUTPUT_TOKENS CLAUDE_CODE_DISABLE_ADAPTIVE_THINKING
  CLAUDE_CODE_DISABLE_FEEDBACK_SURVEY CLAUDE_CODE_NO_FLICKER CLAUDE_BASH_MAINTAIN_PROJECT_WORKING_DIR DISABLE_TELEMETRY
  DISABLE_ERROR_REPORTING`;

// Newer versions ignore `auto` and `bypassPermissions` in a project, so `acceptEdits` may grant more than they do.
const MODES = { ladder: 'plan dontAsk plan -|default|manual acceptEdits auto bypassPermissions acceptEdits' };

/** A wildcard allows none of these, where a rule that spells the command out may. */
const NEEDS_OWN_RULE = /[;&|<>`$(\n]|\s-(?:exec|execdir|delete|ok)\b/;

type Written = Pick<RulePermission, 'decision' | 'tool' | 'pattern'>;

function surelyCovers(outer: Written, inner: Written): boolean {
  const isForSome = outer.pattern !== undefined && outer.pattern !== '*';
  if (isForSome && SHELL_TOOLS.includes(inner.tool) && NEEDS_OWN_RULE.test(inner.pattern ?? '')) return false;
  const parts = ({ decision, tool, pattern }: Written): Parameters<typeof covers>[0] =>
    compared({ list: decision, tool, specifier: pattern });
  return (outer.tool === inner.tool || !isForSome) && covers(parts(outer), parts(inner));
}

/** An ask for one exact command comes before a deny with a wildcard, and after any other. */
function rankOf({ decision, tool, pattern = '*' }: Written): number {
  const isExactCommand = tool === 'Bash' && isExact(pattern);
  if (decision === 'deny') return isExactCommand || pattern === '*' ? 2 : 0;
  return decision === 'ask' && isExactCommand ? 1 : 0;
}

function coversGrant(...entries: [outer: string, inner: string]): boolean {
  const [outer, inner] = entries.map((entry): Written | undefined => {
    const parts = partsOf(entry);
    return parts && { decision: 'allow', tool: parts.tool, pattern: parts.specifier };
  });
  return outer !== undefined && inner !== undefined && !isWildcardTool(outer.tool) && surelyCovers(outer, inner);
}

export const effects = (): Effects => ({
  rules: {
    winner: 'strictest',
    covers: surelyCovers,
    merged: (rules) => rules.map((rule) => ({ ...rule, priority: rankOf(rule) })),
    isException: ({ action, pattern }) => action !== 'run' && pattern?.startsWith('!') === true,
    isDead: ({ tool, pattern }) => slipIn({ tool, specifier: pattern }) !== undefined,
  },
  coversGrant,
  settings: {
    ...all(HARMLESS, 'none'),
    ...all(HARMLESS_VARIABLES.replace(/\S+/g, 'env.$&'), 'none'),
    ...all(
      `permissions.additionalDirectories enabledMcpjsonServers sandbox.excludedCommands sandbox.network.allowedDomains
      sandbox.network.allowUnixSockets sandbox.filesystem.allowWrite sandbox.filesystem.allowRead`,
      'grants',
    ),
    ...all(
      `disabledMcpjsonServers deniedMcpServers sandbox.network.deniedDomains sandbox.filesystem.denyWrite
      sandbox.filesystem.denyRead`,
      'limits',
    ),
    ...all('allowedMcpServers allowedHttpHookUrls httpHookAllowedEnvVars', 'only'),
    ...all(
      `enableAllProjectMcpServers sandbox.enableWeakerNestedSandbox sandbox.enableWeakerNetworkIsolation
      sandbox.network.allowAllUnixSockets sandbox.network.allowLocalBinding`,
      ON_WIDENS,
    ),
    ...all(
      `sandbox.enabled sandbox.failIfUnavailable disableSkillShellExecution permissions.denyInsteadOfPrompting
      permissions.blockReadsOutsideWorkingDirectories permissions.blockWritesOutsideWorkingDirectories`,
      ON_NARROWS,
    ),
    ...all('sandbox.allowUnsandboxedCommands sandbox.autoAllowBashIfSandboxed', OFF_NARROWS),
    ...all('permissions.disableBypassPermissionsMode permissions.disableAutoMode disableAutoMode', {
      ladder: 'disable -',
    }),
    'permissions.defaultMode': MODES,
    // Off, it lets hooks run. On, it stops the guards.
    disableAllHooks: { ladder: '-|false true -|false' },
    'enabledPlugins.*': PLUGIN_SWITCH,
  },
  headers: {
    ...all('disallowed-tools disallowedTools', 'limits'),
    permissionMode: { ladder: 'plan dontAsk plan -|default|manual acceptEdits auto bypassPermissions' },
    mcpServers: 'grants',
  },
  pluginKeys: ['enabledPlugins', 'extraKnownMarketplaces', 'additionalMarketplaces'],
});
