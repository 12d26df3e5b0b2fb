import { fact, type KindsByTool, type ToolFile } from '@agentlint/harness';
import { GEMINI_HOOKS, HOOK_FAULTS } from './hooks';
import { AGENT_MCP, GEMINI_MCP } from './mcp';
import { GEMINI_COMMAND, GEMINI_SETTINGS } from './settings';
import { geminiPackage } from './sources';
import { unknownTools } from './tool-names';
import { GEMINI_AGENT, GEMINI_SKILL } from './components';
import { PERMISSION_CHECKS } from './permissions/checks';
import { POLICY_FILE } from './permissions/policies';
import { grantsIn } from './permissions/view';
import type { ExtensionKind } from './extensions/files';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    gemini:
      | 'gemini-md'
      | 'gemini-settings'
      | 'gemini-policy'
      | 'gemini-command'
      | 'gemini-agent'
      | 'gemini-skill'
      | ExtensionKind;
  }
}

const STOPS = fact({ cost: 'tool-stops' } as const, geminiPackage('settings loader'));

export const FILES: readonly ToolFile<KindsByTool['gemini']>[] = [
  {
    id: 'gemini-md',
    role: 'instructions',
    shippedBeside: 'gemini-extension.json',
    imports: 'expanded',
    prose: { whenEmpty: 'error' },
    precedence: 'by-name',
    syntax: 'markdown',
    patterns: ['GEMINI.md'],
  },
  {
    id: 'gemini-settings',
    role: 'config',
    permissionsIn: grantsIn,
    switches: { allHooks: { setting: 'hooksConfig.enabled', offWhen: false }, servers: 'mcp.excluded' },
    ...PERMISSION_CHECKS,
    syntax: 'json-comments',
    patterns: ['.gemini/settings.json'],
    hooks: GEMINI_HOOKS,
    mcp: GEMINI_MCP,
    settings: GEMINI_SETTINGS,
    onFault: {
      ...HOOK_FAULTS,
      'byte-order-mark': STOPS,
      unparsable: STOPS,
    },
    placeholders: { anyType: /\$/, unquotesScalars: true },
  },
  POLICY_FILE,
  {
    id: 'gemini-command',
    role: 'command',
    prose: { placeholder: '{{args}}' },
    proseIn: { field: 'prompt' },
    syntax: 'toml',
    patterns: ['.gemini/commands/**/*.toml'],
    settings: GEMINI_COMMAND,
    onFault: {
      'byte-order-mark': fact(
        { cost: 'file-dropped', does: 'cannot parse it and skips the command' },
        geminiPackage('command loader'),
      ),
    },
  },
  {
    id: 'gemini-agent',
    role: 'agent',
    syntax: 'markdown',
    frontmatter: 'lax-indent',
    patterns: ['.gemini/agents/*.md'],
    accepts: (file) => !file.name.startsWith('_'),
    component: GEMINI_AGENT,
    mcp: AGENT_MCP,
    unknownTools,
  },
  {
    id: 'gemini-skill',
    role: 'skill',
    syntax: 'markdown',
    frontmatter: 'gemini',
    patterns: ['.gemini/skills/*/SKILL.md', '.gemini/skills/SKILL.md'],
    component: GEMINI_SKILL,
  },
];
