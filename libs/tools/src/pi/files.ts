import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { PI_PROMPT } from '@agentlint/harness/markdown/others';
import { PI_SKILL } from '@agentlint/harness/markdown/skills';
import { PI_MCP } from './mcp';
import { PI_SETTINGS } from './settings';

declare module '@agentlint/harness/tool' {
  interface KindsByTool {
    pi: 'pi-system' | 'pi-settings' | 'pi-mcp' | 'pi-prompt' | 'pi-skill';
  }
}

export const FILES: readonly ToolFile<KindsByTool['pi']>[] = [
  {
    id: 'pi-system',
    role: 'instructions',
    imports: 'plain-text',
    syntax: 'markdown',
    patterns: ['.pi/SYSTEM.md', '.pi/APPEND_SYSTEM.md', 'SYSTEM.md'],
  },
  {
    id: 'pi-settings',
    role: 'config',
    syntax: 'json',
    patterns: ['.pi/settings.json'],
    settings: PI_SETTINGS,
  },
  {
    id: 'pi-mcp',
    role: 'config',
    syntax: 'json',
    patterns: ['.pi/mcp.json'],
    mcp: PI_MCP,
  },
  {
    id: 'pi-prompt',
    role: 'command',
    syntax: 'markdown',
    frontmatter: 'strict',
    patterns: ['.pi/prompts/**/*.md'],
    component: PI_PROMPT,
  },
  {
    id: 'pi-skill',
    role: 'skill',
    syntax: 'markdown',
    frontmatter: 'strict',
    patterns: ['.pi/skills/**/SKILL.md'],
    component: PI_SKILL,
  },
];
