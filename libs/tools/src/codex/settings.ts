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
  STRINGS,
  wholeFrom,
  words,
  type MapShape,
  type Shape,
} from '@agentlint/harness/shape';
import { lazy } from '@agentlint/syntax';
import { FEATURES } from './features';
import { codexDocs } from './sources';

// Sources: the Codex config reference, and the defaults and messages of @openai/codex 0.177.3.

const DROPPED = `openai_base_url chatgpt_base_url apps_mcp_product_sku model_provider model_providers notify otel
  experimental_realtime_ws_base_url experimental_realtime_webrtc_call_base_url responses_api_metadata`;
const PROFILES = 'profile profiles';
const MOVE = 'Move it to ~/.codex/config.toml.';

const TEXTS = `model review_model instructions developer_instructions compact_prompt service_tier default_permissions
  model_reasoning_effort plan_mode_reasoning_effort oss_provider mcp_oauth_callback_url log_dir sqlite_home
  js_repl_node_path experimental_thread_store_endpoint experimental_realtime_start_instructions
  experimental_realtime_ws_backend_prompt experimental_realtime_ws_model experimental_realtime_ws_startup_context`;

const BOOLEANS = `allow_login_shell allow_symlinked_codex_home check_for_update_on_startup daybreak disable_paste_burst
  experimental_use_unified_exec_tool hide_agent_reasoning include_apps_instructions
  include_collaboration_mode_instructions include_environment_context include_environment_context_time
  include_permissions_instructions show_raw_agent_reasoning suppress_unstable_features_warning`;

const COUNTS = `background_terminal_max_timeout mcp_oauth_callback_port mcp_optional_startup_grace_ms
  model_auto_compact_token_limit model_context_window model_post_turn_compact_threshold_percent project_doc_max_bytes
  thread_unload_delay_secs tool_output_token_limit`;

const TABLES = `analytics apps audio auto_review browser_use cloud code_mode computer_use desktop experimental_thread_store
  feedback ghost_snapshot goals marketplaces mcp_enterprise_managed_auth notice orchestrator permissions plugins
  projects
  realtime responses rollout_trace tool_suggest tui`;

/** Paths from `.codex/` that Codex reads when it starts. */
export const FILE_KEYS = 'model_instructions_file experimental_compact_prompt_file model_catalog_json';

const COUNT = wholeFrom(0);

/** Only a near miss is reported in it. */
const table = (keys: MapShape['keys']): Shape => object(keys, { partial: true });

const AGENTS = object(
  {
    ...each('enabled interrupt_message', BOOLEAN),
    ...each('max_threads max_concurrent_threads_per_session max_depth job_max_runtime_seconds', COUNT),
    ...each('default_subagent_model default_subagent_reasoning_effort', STRING),
  },
  // Any other key is a role.
  { others: table({ ...each('description config_file', STRING), nickname_candidates: STRINGS }) },
);

const MEMORIES = table({
  ...each('dedicated_tools disable_on_external_context dual_write generate_memories use_memories', BOOLEAN),
  ...each('consolidation_model consolidation_service_tier extract_model', STRING),
  ...each(
    `max_raw_memories_for_consolidation max_rollout_age_days max_rollouts_per_startup max_unused_days
    min_rate_limit_remaining_percent min_rollout_idle_hours`,
    NUMBER,
  ),
  version: oneOf('v1 v2'),
});

// Some features take a table of options.
const FEATURE = either(BOOLEAN, OBJECT);

const shape = lazy(() =>
  object({
    ...each(`${TEXTS} ${FILE_KEYS}`, STRING),
    ...each(BOOLEANS, BOOLEAN),
    ...each(COUNTS, COUNT),
    ...each(TABLES, OBJECT),
    ...each('project_doc_fallback_filenames project_root_markers js_repl_node_module_dirs', STRINGS),
    ...each(`mcp_servers hooks forced_chatgpt_workspace_id ${DROPPED} ${PROFILES}`, ANY),
    agents: AGENTS,
    approval_policy: either(oneOf('on-request never on-failure'), OBJECT),
    approvals_reviewer: oneOf('user auto_review guardian_subagent'),
    cli_auth_credentials_store: oneOf('file keyring auto ephemeral'),
    features: object(each(FEATURES, FEATURE), { others: FEATURE, partial: true }),
    file_opener: oneOf('vscode vscode-insiders windsurf cursor none'),
    forced_login_method: oneOf('chatgpt api'),
    history: table({ persistence: oneOf('save-all none'), max_bytes: COUNT }),
    mcp_oauth_credentials_store: oneOf('auto file keyring disabled'),
    memories: MEMORIES,
    model_auto_compact_token_limit_scope: oneOf('total body_after_prefix'),
    model_reasoning_summary: oneOf('auto concise detailed none'),
    model_verbosity: oneOf('low medium high'),
    personality: oneOf('none friendly pragmatic'),
    sandbox_mode: oneOf('read-only workspace-write danger-full-access'),
    sandbox_workspace_write: object({
      writable_roots: STRINGS,
      ...each('network_access exclude_tmpdir_env_var exclude_slash_tmp', BOOLEAN),
    }),
    shell_environment_policy: table({
      inherit: oneOf('core all none'),
      ...each('ignore_default_excludes experimental_use_profile', BOOLEAN),
      ...each('exclude include_only', STRINGS),
      set: mapOf(STRING),
      filters: OBJECT,
    }),
    skills: table({ config: listOf(OBJECT) }),
    tools: table({ web_search: either(BOOLEAN, OBJECT) }),
    web_search: oneOf('disabled cached indexed live'),
    windows: table({ sandbox: oneOf('elevated unelevated mxc'), allow_mxc: BOOLEAN }),
  }),
);

export const CODEX_CONFIG: SettingsFormat = {
  get shape() {
    return shape();
  },
  onBadValue: fact({ cost: 'tool-stops' }, codexDocs('config-reference')),
  ineffective: [
    remark(DROPPED, "is dropped from a project's config", MOVE),
    remark(PROFILES, "is dropped from a project's config", 'Put each profile in ~/.codex/NAME.config.toml.'),
    remark('project_root_markers', "cannot be changed by a project's own config", MOVE),
  ],
  deprecated: [remark('approval_policy', 'is deprecated', "Use 'on-request' or 'never'.", { value: 'on-failure' })],
  meant: {
    approval_mode: 'approval_policy',
    ask_for_approval: 'approval_policy',
    experimental_instructions_file: 'model_instructions_file',
    instructions_file: 'model_instructions_file',
    sandbox: 'sandbox_mode',
    reasoning_effort: 'model_reasoning_effort',
    network_access: 'sandbox_workspace_write.network_access',
    writable_roots: 'sandbox_workspace_write.writable_roots',
  },
};

/** Tables that ignore a key of `TOP_LEVEL_ONLY`. In `features` and `agents` it is a value of the wrong type. */
export const FLAT_TABLES = words('history memories notice shell_environment_policy skills tools tui windows');
export const TOP_LEVEL_ONLY = words(`model model_reasoning_effort approval_policy sandbox_mode developer_instructions
  model_instructions_file project_doc_max_bytes project_doc_fallback_filenames`);

/** The default of `project_doc_max_bytes`: Codex reads no more of its instruction files than this. */
export const CODEX_MAX_BYTES = 32_768;
