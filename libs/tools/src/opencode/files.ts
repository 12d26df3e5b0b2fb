import { fact, type KindsByTool, type ToolFile } from '@agentlint/harness';
import { OPENCODE_AGENT, OPENCODE_COMMAND, OPENCODE_SKILL } from './components';
import { OPENCODE_MCP } from './mcp';
import { PLACEHOLDERS } from './placeholders';
import { OPENCODE_CONFIG } from './settings';
import { PERMISSION_CHECKS } from './permissions/checks';
import { grantsIn } from './permissions/view';
import { opencodePackage } from './sources';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    opencode: 'opencode-config' | 'opencode-agent' | 'opencode-command' | 'opencode-skill';
  }
}

export const FILES: readonly ToolFile<KindsByTool['opencode']>[] = [
  {
    id: 'opencode-config',
    role: 'config',
    permissionsIn: grantsIn,
    ...PERMISSION_CHECKS,
    syntax: 'jsonc',
    patterns: ['.opencode/opencode.{json,jsonc}', 'opencode.json', 'opencode.jsonc'],
    mcp: OPENCODE_MCP,
    settings: OPENCODE_CONFIG,
    placeholders: PLACEHOLDERS,
    onFault: { unparsable: fact({ cost: 'tool-stops' }, opencodePackage('config loader')) },
  },
  {
    id: 'opencode-agent',
    role: 'agent',
    syntax: 'markdown',
    frontmatter: 'opencode',
    patterns: ['.opencode/{agent,agents}/**/*.md'],
    component: OPENCODE_AGENT,
    ...PERMISSION_CHECKS,
  },
  {
    id: 'opencode-command',
    role: 'command',
    prose: { placeholder: '$ARGUMENTS' },
    syntax: 'markdown',
    frontmatter: 'opencode',
    patterns: ['.opencode/{command,commands}/**/*.md'],
    component: OPENCODE_COMMAND,
  },
  {
    id: 'opencode-skill',
    role: 'skill',
    syntax: 'markdown',
    frontmatter: 'opencode',
    patterns: ['.opencode/{skill,skills}/**/SKILL.md'],
    component: OPENCODE_SKILL,
  },
];
