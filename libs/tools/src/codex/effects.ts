import type { SourceFile } from '@agentlint/engine';
import { all, OFF_NARROWS, ON_NARROWS, ON_WIDENS, PLUGIN_SWITCH, type Effects } from '@agentlint/harness/model/effects';
import type { RulePermission } from '@agentlint/harness/model/types';
import { toValue } from '@agentlint/syntax';
import { slipIn } from './permissions/idle-rules';
import { coversPrefix } from './permissions/matching';
import { argumentsOf, starlarkOf } from './permissions/view';

const HARMLESS = `model review_model model_reasoning_effort plan_mode_reasoning_effort model_reasoning_summary
  model_verbosity personality service_tier model_context_window model_auto_compact_token_limit tool_output_token_limit
  project_doc_max_bytes project_doc_fallback_filenames file_opener hide_agent_reasoning show_raw_agent_reasoning
  check_for_update_on_startup suppress_unstable_features_warning tui notice history agents.max_threads agents.max_depth
  agents.*.description agents.*.nickname_candidates interface`;

// Where a project sets neither, a folder above or a person's own settings do.
const CONFINEMENT = {
  sandbox_mode: { ladder: 'read-only - workspace-write - danger-full-access' },
  approval_policy: { ladder: 'untrusted - on-request - on-failure never' },
  'sandbox_workspace_write.writable_roots': 'grants',
  'sandbox_workspace_write.network_access': ON_WIDENS,
  ...all('sandbox_workspace_write.exclude_tmpdir_env_var sandbox_workspace_write.exclude_slash_tmp', ON_NARROWS),
  web_search: { ladder: 'disabled -|cached indexed live' },
} as const;

function unmodelledIn(file: SourceFile): string[] {
  if (file.kind !== 'codex-rules') return [];
  const { calls, isPartial } = starlarkOf(file);
  if (isPartial) return file.text.split(/\r?\n/).filter((line) => /^\s*[^#\s]/.test(line));
  return calls
    .filter(({ name }) => name !== 'prefix_rule')
    .map((call) => `${call.name} ${JSON.stringify(toValue(argumentsOf(call)))}`);
}

const MOST_CHOICES = 64;

/** So that a pattern with choices equals the rules that spell them out, and a row names the one that changes. */
function oneForEachChoice<Rule extends RulePermission>(rule: Rule): Rule[] {
  const { words } = rule;
  if (!words || words.reduce((count, choices) => count * choices.length, 1) > MOST_CHOICES) return [rule];
  return words
    .reduce<string[][]>((starts, choices) => starts.flatMap((start) => choices.map((word) => [...start, word])), [[]])
    .map((prefix) => ({ ...rule, words: prefix.map((word) => [word]), pattern: prefix.join(' ') }));
}

export const effects = (): Effects => ({
  rules: {
    winner: 'strictest',
    covers: (outer, inner) => Boolean(outer.words && inner.words && coversPrefix(outer.words, inner.words)),
    isDead: (rule) => slipIn(rule) !== undefined,
    merged: (rules) => rules.flatMap(oneForEachChoice),
  },
  settings: {
    ...all(HARMLESS, 'none'),
    ...CONFINEMENT,
    ...all('allow_login_shell policy.allow_implicit_invocation', OFF_NARROWS),
    'shell_environment_policy.inherit': { ladder: 'none core -|all' },
    'shell_environment_policy.exclude': 'limits',
    'shell_environment_policy.include_only': 'only',
    'plugins.*.enabled': PLUGIN_SWITCH,
  },
  headers: { ...CONFINEMENT, ...all('default_permissions permissions shell_environment_policy', 'unknown') },
  pluginKeys: ['plugins', 'marketplaces'],
  unmodelledIn,
});
