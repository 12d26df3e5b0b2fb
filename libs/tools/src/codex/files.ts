import { fact, type KindsByTool, type ToolFile } from '@agentlint/harness';
import { AGENT_FILES, type AgentKind } from './agents/files';
import { CODEX_HOOKS, CODEX_HOOKS_FILE, CONFIG_HOOK_FAULTS, HOOK_FAULTS } from './hooks';
import { CODEX_MCP } from './mcp';
import { CODEX_CONFIG } from './settings';
import { SKILL_METADATA } from './skill-metadata';
import { codexDocs } from './sources';
import { CODEX_SKILL } from './components';
import { RULES_FILE } from './permissions/kind';
import { grantsIn } from './grants';
import type { PluginKind } from './plugins/files';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    codex:
      'codex-config' | 'codex-hooks' | 'codex-rules' | 'codex-skill' | 'codex-skill-metadata' | AgentKind | PluginKind;
  }
}

export const FILES: readonly ToolFile<KindsByTool['codex']>[] = [
  {
    id: 'codex-config',
    role: 'config',
    permissionsIn: grantsIn,
    switches: { allHooks: { setting: 'features.hooks', offWhen: false } },
    syntax: 'toml',
    patterns: ['.codex/config.toml'],
    hooks: CODEX_HOOKS,
    mcp: CODEX_MCP,
    settings: CODEX_CONFIG,
    onFault: { ...CONFIG_HOOK_FAULTS, unparsable: fact({ cost: 'tool-stops' }, codexDocs('config-reference')) },
  },
  RULES_FILE,
  {
    id: 'codex-hooks',
    role: 'config',
    syntax: 'json',
    patterns: ['.codex/hooks.json'],
    hooks: CODEX_HOOKS_FILE,
    onFault: HOOK_FAULTS,
  },
  {
    id: 'codex-skill',
    role: 'skill',
    spares: ['singular-folder'],
    syntax: 'markdown',
    frontmatter: 'codex',
    patterns: ['.codex/skills/**/SKILL.md'],
    onFault: {
      'byte-order-mark': fact(
        { cost: 'file-dropped', does: 'does not find the frontmatter and skips the skill' },
        codexDocs('skills'),
      ),
    },
    component: CODEX_SKILL,
  },
  SKILL_METADATA,
  ...AGENT_FILES,
];
