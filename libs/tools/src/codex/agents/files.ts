import {
  childOf,
  escapeGlob,
  isWithin,
  leavesWorkspace,
  parentOf,
  relativePath,
  resolvePath,
  type Scope,
  type Workspace,
} from '@agentlint/engine';
import { fact, type Consequence, type ToolFile } from '@agentlint/harness';
import { settingsAt } from '@agentlint/harness/context/reading';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import type { SettingsFormat } from '@agentlint/harness/settings/format';
import { each, object, STRING, STRINGS } from '@agentlint/harness/shape';
import { lazy } from '@agentlint/syntax';
import { grantsIn } from '../grants';
import { CODEX_HOOKS, CONFIG_HOOK_FAULTS } from '../hooks';
import { CODEX_MCP } from '../mcp';
import { CODEX_CONFIG } from '../settings';
import { codexDocs } from '../sources';
import { CONFIG, rolesIn } from './roles';

export type AgentKind = 'codex-agent' | 'codex-role';

export const AGENT_DOCS = codexDocs('subagents');
const DROPPED = fact<Consequence>({ cost: 'file-dropped', does: 'does not load the agent' }, AGENT_DOCS);

/** A server is not merged with that of the config, so it must be whole. */
const MCP: McpDialect = {
  ...CODEX_MCP,
  onWrongType: DROPPED,
  onNoTransport: DROPPED,
  onMisplacedField: DROPPED,
  onUnsupportedField: DROPPED,
  adjustsAnother: undefined,
  inheritedServers: undefined,
};

/** A config of its own, with a few more keys. */
const agentKeys = lazy(() => ({
  ...CODEX_CONFIG.shape.map?.keys,
  ...each('name description', STRING),
  nickname_candidates: STRINGS,
}));

const format = (required: readonly string[]): SettingsFormat => ({
  get shape() {
    return object(agentKeys(), { required });
  },
  onBadValue: DROPPED,
  onUnknownKey: ({ path }) => (path === '' ? DROPPED : undefined),
  meant: {
    ...CODEX_CONFIG.meant,
    prompt: 'developer_instructions',
    system_prompt: 'developer_instructions',
    effort: 'model_reasoning_effort',
  },
});

const AGENT: ToolFile<'codex-agent'> = {
  id: 'codex-agent',
  role: 'agent',
  proseIn: { field: 'developer_instructions' },
  permissionsIn: grantsIn,
  syntax: 'toml',
  patterns: ['.codex/agents/**/*.toml'],
  hooks: CODEX_HOOKS,
  mcp: MCP,
  settings: format(['name', 'description', 'developer_instructions']),
  onFault: {
    ...CONFIG_HOOK_FAULTS,
    'invalid-hook': DROPPED,
    unparsable: DROPPED,
    'duplicate-name': fact({ cost: 'entry-dropped', does: 'loads only one of them' }, AGENT_DOCS),
  },
};

export const AGENT_FILES: readonly ToolFile<AgentKind>[] = [
  AGENT,
  // The config names it, and can say the rest.
  { ...AGENT, id: 'codex-role', precedence: 'claimed', scope: 'codex-role', patterns: [], settings: format([]) },
];

function rolePatterns(root: string, workspace: Workspace): string[] | undefined {
  const config = childOf(root, CONFIG);
  if (!workspace.read(config)?.includes('config_file')) return undefined;
  return rolesIn(settingsAt(config, 'codex-config', workspace)).flatMap(({ file }) => {
    const path = file ? resolvePath(parentOf(config), file.value) : config;
    const isOwn = path !== config && path.endsWith('.toml') && isWithin(path, root) && !leavesWorkspace(path);
    return isOwn ? escapeGlob(relativePath(root, path)) : [];
  });
}

/** The files that `config_file` names under `[agents.NAME]`. */
export const roleScope: Scope = {
  id: 'codex-role',
  markers: [CONFIG],
  open(root, workspace) {
    // Every file below depends on this answer, and must not depend on the rest of the config.
    const patterns = workspace.dependOnValue(`codex-roles:${root}`, () => rolePatterns(root, workspace));
    return patterns?.length ? [{ root, kind: 'codex-role', patterns }] : [];
  },
};
