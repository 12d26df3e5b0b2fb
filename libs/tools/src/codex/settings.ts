import { fact } from '@agentlint/harness';
import { remark, type SettingsFormat } from '@agentlint/harness/settings/format';
import {
  ANY,
  BOOLEAN,
  each,
  either,
  NUMBER,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRINGS,
  words,
} from '@agentlint/harness/shape';
import { codexDocs } from './sources';

// Sources: the Codex config reference, and the defaults and messages of @openai/codex 0.177.3.

const DROPPED = `openai_base_url chatgpt_base_url apps_mcp_product_sku model_provider model_providers notify
  experimental_realtime_ws_base_url otel`;
const PROFILES = 'profile profiles';
const PERHAPS_DROPPED = 'responses_api_metadata experimental_realtime_webrtc_call_base_url';
const MOVE = 'Move it to ~/.codex/config.toml.';

export const CODEX_CONFIG: SettingsFormat = {
  shape: object(
    {
      ...each(
        `model review_model developer_instructions model_instructions_file compact_prompt service_tier
        default_permissions model_reasoning_effort`,
        STRING,
      ),
      ...each(
        'features agents skills plugins marketplaces permissions tools apps memories shell_environment_policy history tui windows projects',
        OBJECT,
      ),
      ...each(`mcp_servers hooks ${DROPPED} ${PROFILES} ${PERHAPS_DROPPED}`, ANY),
      approval_policy: either(oneOf('on-request never'), OBJECT),
      approvals_reviewer: oneOf('user auto_review'),
      personality: oneOf('none friendly pragmatic'),
      project_doc_fallback_filenames: STRINGS,
      project_doc_max_bytes: NUMBER,
      project_root_markers: STRINGS,
      sandbox_mode: oneOf('read-only workspace-write danger-full-access'),
      sandbox_workspace_write: object({
        writable_roots: STRINGS,
        ...each('network_access exclude_tmpdir_env_var exclude_slash_tmp', BOOLEAN),
      }),
      web_search: oneOf('disabled cached live'),
    },
    { partial: true },
  ),
  onBadValue: fact({ cost: 'file-dropped', does: 'cannot load this file' }, codexDocs('config-reference')),
  onUnknownValue: fact(
    { cost: 'file-dropped', unconfirmed: true, does: 'may refuse this file' },
    codexDocs('config-reference'),
  ),
  ineffective: [
    remark(DROPPED, "is dropped from a project's config", MOVE),
    remark(PROFILES, "is dropped from a project's config", 'Put each profile in ~/.codex/NAME.config.toml.'),
    remark(PERHAPS_DROPPED, "may be dropped from a project's config", MOVE, { unconfirmed: true }),
    remark('project_root_markers', "cannot be changed by a project's own config", MOVE),
    remark('approval_policy', 'is no longer supported', "Use 'on-request'.", { value: 'untrusted' }),
  ],
  deprecated: [remark('approval_policy', 'is deprecated', "Use 'on-request' or 'never'.", { value: 'on-failure' })],
  meant: {
    approval_mode: 'approval_policy',
    ask_for_approval: 'approval_policy',
    reasoning_effort: 'model_reasoning_effort',
    network_access: 'sandbox_workspace_write.network_access',
    writable_roots: 'sandbox_workspace_write.writable_roots',
  },
};

/** Tables that have no key of the same name as one of `TOP_LEVEL_ONLY`. */
export const FLAT_TABLES = words('features history tui tools shell_environment_policy');
export const TOP_LEVEL_ONLY = words(`model model_reasoning_effort approval_policy sandbox_mode developer_instructions
  model_instructions_file project_doc_max_bytes project_doc_fallback_filenames`);

/** The default of `project_doc_max_bytes`: Codex reads no more of its instruction files than this. */
export const CODEX_MAX_BYTES = 32_768;
