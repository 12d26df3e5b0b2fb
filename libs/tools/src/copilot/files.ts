import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { AGENT_MCP } from './cli-mcp';
import { CONFIG_FILES } from './config-files';
import { LOOSE_FILES, type LooseKind } from './loose-files';
import { AGENT_HOOKS, HOOKS_FILE } from './hooks';
import { VSCODE_MCP } from './mcp';
import { unknownTools } from './tool-names';
import { COPILOT_AGENT, COPILOT_PROMPT, COPILOT_RULE, COPILOT_SKILL, REFUSED } from './components';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    copilot:
      | LooseKind
      | 'copilot-instructions'
      | 'copilot-hooks'
      | 'copilot-rule'
      | 'copilot-agent'
      | 'copilot-prompt'
      | 'copilot-skill'
      | 'vscode-mcp'
      | 'copilot-mcp'
      | 'copilot-settings'
      | 'copilot-lsp';
  }
}

export const FILES: readonly ToolFile<KindsByTool['copilot']>[] = [
  {
    id: 'copilot-instructions',
    role: 'instructions',
    imports: 'expanded',
    syntax: 'markdown',
    patterns: ['.github/copilot-instructions.md'],
  },
  {
    id: 'copilot-rule',
    role: 'rule',
    scoping: { key: 'applyTo' },
    imports: 'plain-text',
    syntax: 'markdown',
    frontmatter: 'claude',
    patterns: ['.github/instructions/**/*.instructions.md'],
    component: COPILOT_RULE,
  },
  {
    id: 'copilot-agent',
    role: 'agent',
    syntax: 'markdown',
    frontmatter: 'lax-indent',
    patterns: ['.github/agents/*.md'],
    component: COPILOT_AGENT,
    hooks: AGENT_HOOKS,
    onFault: { 'invalid-hook': REFUSED, 'unknown-hook-event': REFUSED, 'invalid-matcher': REFUSED },
    mcp: AGENT_MCP,
    unknownTools,
  },
  {
    id: 'copilot-prompt',
    role: 'command',
    syntax: 'markdown',
    frontmatter: 'claude',
    patterns: ['.github/prompts/**/*.prompt.md'],
    component: COPILOT_PROMPT,
    unknownTools,
  },
  {
    id: 'copilot-skill',
    role: 'skill',
    syntax: 'markdown',
    frontmatter: 'lax-indent',
    patterns: ['.github/skills/**/SKILL.md'],
    component: COPILOT_SKILL,
  },
  HOOKS_FILE,
  {
    id: 'vscode-mcp',
    role: 'config',
    syntax: 'jsonc',
    patterns: ['.vscode/mcp.json'],
    mcp: VSCODE_MCP,
  },
  ...CONFIG_FILES,
  ...LOOSE_FILES,
];
