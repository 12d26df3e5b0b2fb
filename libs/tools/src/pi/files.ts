import type { KindsByTool, ToolFile } from '@agentlint/harness';
import { PI_MCP } from './mcp';
import { PI_SETTINGS } from './settings';
import { PI_PROMPT, PI_SKILL } from './components';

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
    prose: { whenEmpty: 'error' },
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
    prose: { placeholder: '$ARGUMENTS' },
    syntax: 'markdown',
    frontmatter: 'strict',
    patterns: ['.pi/prompts/**/*.md'],
    component: PI_PROMPT,
  },
  {
    id: 'pi-skill',
    role: 'skill',
    // Pi also takes a skill that is a single file.
    spares: ['single-file', 'singular-folder'],
    syntax: 'markdown',
    frontmatter: 'strict',
    patterns: ['.pi/skills/**/SKILL.md'],
    component: PI_SKILL,
  },
];
