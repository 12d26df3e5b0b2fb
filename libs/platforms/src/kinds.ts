import type { FileKind, SourceFile } from '@agentlint/engine';
import { stringAt } from '@agentlint/syntax';
import { nearMissPatterns } from './layout/near-misses';

// The one table of harness files. Discovery, the Nx inputs, the formatter and watch mode all read it.
// Where two patterns match a file the earlier row wins: a CLAUDE.md among the agents is still a CLAUDE.md.

const skillsIn = (...folders: string[]): string[] => folders.map((folder) => `${folder}/**/SKILL.md`);

/** Sets a skill under another file name apart from a skill's support files. */
function hasSkillHeader(file: SourceFile): boolean {
  const header = file.text.startsWith('---') ? file.frontmatterAs('claude').data : undefined;
  return ['name', 'description'].every((key) => stringAt(header, key));
}

// prettier-ignore
export const HARNESS_KINDS: readonly FileKind[] = [
  { id: 'claude-md', platform: 'claude', syntax: 'markdown', patterns: ['.claude/CLAUDE.md', 'CLAUDE.md', 'CLAUDE.local.md'], personal: ['CLAUDE.local.md'] },
  { id: 'agents-md', syntax: 'markdown', patterns: ['.claude/AGENTS.md', 'AGENTS.md', 'AGENTS.override.md'], personal: ['AGENTS.override.md'] },
  { id: 'gemini-md', platform: 'gemini', syntax: 'markdown', patterns: ['GEMINI.md'] },

  { id: 'claude-rule', platform: 'claude', syntax: 'markdown', frontmatter: 'claude', patterns: ['.claude/rules/**/*.md'] },
  { id: 'claude-agent', platform: 'claude', syntax: 'markdown', frontmatter: 'claude', patterns: ['.claude/agents/**/*.md'] },
  { id: 'claude-skill', platform: 'claude', syntax: 'markdown', frontmatter: 'claude', patterns: ['.claude/skills/*/SKILL.md'] },
  { id: 'claude-command', platform: 'claude', syntax: 'markdown', frontmatter: 'claude', patterns: ['.claude/commands/**/*.md'] },
  { id: 'claude-output-style', platform: 'claude', syntax: 'markdown', frontmatter: 'claude', patterns: ['.claude/output-styles/**/*.md'] },
  { id: 'claude-settings', platform: 'claude', syntax: 'json', patterns: ['.claude/settings.json', '.claude/settings.local.json'], personal: ['settings.local.json'] },
  { id: 'claude-lsp', platform: 'claude', syntax: 'json', patterns: ['.claude/lsp.json'] },

  { id: 'plugin-marketplace', platform: 'claude', syntax: 'json', patterns: ['.claude-plugin/marketplace.json'] },
  { id: 'plugin-manifest', platform: 'claude', scope: 'plugin', syntax: 'json', patterns: ['.claude-plugin/plugin.json', 'plugin.json'] },
  { id: 'plugin-agent', platform: 'claude', scope: 'plugin', syntax: 'markdown', frontmatter: 'claude', patterns: ['agents/**/*.md'] },
  { id: 'plugin-skill', platform: 'claude', scope: 'plugin', syntax: 'markdown', frontmatter: 'claude', patterns: ['skills/*/SKILL.md', 'SKILL.md'] },
  { id: 'plugin-command', platform: 'claude', scope: 'plugin', syntax: 'markdown', frontmatter: 'claude', patterns: ['commands/**/*.md'] },
  { id: 'plugin-output-style', platform: 'claude', scope: 'plugin', syntax: 'markdown', frontmatter: 'claude', patterns: ['output-styles/**/*.md'] },
  { id: 'plugin-hooks', platform: 'claude', scope: 'plugin', syntax: 'json', patterns: ['hooks/hooks.json'] },
  { id: 'plugin-mcp', platform: 'claude', scope: 'plugin', syntax: 'json', patterns: ['.mcp.json'] },
  { id: 'plugin-lsp', platform: 'claude', scope: 'plugin', syntax: 'json', patterns: ['.lsp.json'] },
  { id: 'plugin-settings', platform: 'claude', scope: 'plugin', syntax: 'json', patterns: ['settings.json'] },
  { id: 'plugin-monitors', platform: 'claude', scope: 'plugin', syntax: 'json', patterns: ['monitors/monitors.json'] },

  { id: 'misplaced-config', syntax: 'text', mistaken: true, patterns: nearMissPatterns('misplaced-config') },
  { id: 'claude-hook-script', platform: 'claude', syntax: 'script', patterns: ['.claude/hooks/**/*'] },
  { id: 'claude-mcp', platform: 'claude', syntax: 'json', patterns: ['.mcp.json'] },
  { id: 'project-lsp', platform: 'claude', syntax: 'json', patterns: ['.lsp.json'] },

  { id: 'agent-skill', syntax: 'markdown', frontmatter: 'codex', patterns: skillsIn('.agents/skills') },

  { id: 'codex-config', platform: 'codex', syntax: 'toml', patterns: ['.codex/config.toml'] },
  { id: 'codex-hooks', platform: 'codex', syntax: 'json', patterns: ['.codex/hooks.json'] },
  { id: 'codex-skill', platform: 'codex', syntax: 'markdown', frontmatter: 'codex', patterns: skillsIn('.codex/skills') },

  { id: 'cursor-rule', platform: 'cursor', syntax: 'markdown', frontmatter: 'cursor', patterns: ['.cursor/rules/**/*.mdc', '.cursor/rules/**/*.md'] },
  { id: 'cursorrules', platform: 'cursor', syntax: 'markdown', patterns: ['.cursorrules'] },
  { id: 'cursor-mcp', platform: 'cursor', syntax: 'jsonc', patterns: ['.cursor/mcp.json'] },
  { id: 'cursor-hooks', platform: 'cursor', syntax: 'json-comments', patterns: ['.cursor/hooks.json'] },
  { id: 'cursor-skill', platform: 'cursor', syntax: 'markdown', frontmatter: 'claude', patterns: skillsIn('.cursor/skills') },
  { id: 'cursor-command', platform: 'cursor', syntax: 'markdown', patterns: ['.cursor/commands/**/*.md'] },
  { id: 'cursor-agent', platform: 'cursor', syntax: 'markdown', frontmatter: 'claude', patterns: ['.cursor/agents/**/*.md'] },

  { id: 'gemini-settings', platform: 'gemini', syntax: 'json-comments', patterns: ['.gemini/settings.json'] },
  { id: 'gemini-command', platform: 'gemini', syntax: 'toml', patterns: ['.gemini/commands/**/*.toml'] },
  { id: 'gemini-agent', platform: 'gemini', syntax: 'markdown', frontmatter: 'strict', patterns: ['.gemini/agents/*.md'], accepts: (file) => !file.name.startsWith('_') },
  { id: 'gemini-skill', platform: 'gemini', syntax: 'markdown', frontmatter: 'gemini', patterns: ['.gemini/skills/*/SKILL.md'] },

  { id: 'opencode-config', platform: 'opencode', syntax: 'jsonc', patterns: ['.opencode/opencode.{json,jsonc}', 'opencode.json', 'opencode.jsonc'] },
  { id: 'opencode-agent', platform: 'opencode', syntax: 'markdown', frontmatter: 'opencode', patterns: ['.opencode/{agent,agents}/**/*.md'] },
  { id: 'opencode-command', platform: 'opencode', syntax: 'markdown', frontmatter: 'opencode', patterns: ['.opencode/{command,commands}/**/*.md'] },
  { id: 'opencode-skill', platform: 'opencode', syntax: 'markdown', frontmatter: 'opencode', patterns: skillsIn('.opencode/{skill,skills}') },

  { id: 'pi-system', platform: 'pi', syntax: 'markdown', patterns: ['.pi/SYSTEM.md', '.pi/APPEND_SYSTEM.md', 'SYSTEM.md'] },
  { id: 'pi-settings', platform: 'pi', syntax: 'json', patterns: ['.pi/settings.json'] },
  { id: 'pi-mcp', platform: 'pi', syntax: 'json', patterns: ['.pi/mcp.json'] },
  { id: 'pi-prompt', platform: 'pi', syntax: 'markdown', frontmatter: 'strict', patterns: ['.pi/prompts/**/*.md'] },
  { id: 'pi-skill', platform: 'pi', syntax: 'markdown', frontmatter: 'strict', patterns: skillsIn('.pi/skills') },

  { id: 'copilot-instructions', platform: 'copilot', syntax: 'markdown', patterns: ['.github/copilot-instructions.md'] },
  { id: 'copilot-rule', platform: 'copilot', syntax: 'markdown', frontmatter: 'claude', patterns: ['.github/instructions/**/*.instructions.md'] },
  { id: 'copilot-agent', platform: 'copilot', syntax: 'markdown', frontmatter: 'claude', patterns: ['.github/agents/*.md'] },
  { id: 'copilot-prompt', platform: 'copilot', syntax: 'markdown', frontmatter: 'claude', patterns: ['.github/prompts/**/*.prompt.md'] },
  { id: 'copilot-skill', platform: 'copilot', syntax: 'markdown', frontmatter: 'claude', patterns: skillsIn('.github/skills') },
  { id: 'vscode-mcp', platform: 'copilot', syntax: 'jsonc', patterns: ['.vscode/mcp.json'] },

  { id: 'windsurf-rule', platform: 'windsurf', syntax: 'markdown', frontmatter: 'cursor', patterns: ['.windsurf/rules/**/*.md', '.devin/rules/**/*.md'] },
  { id: 'windsurfrules', platform: 'windsurf', syntax: 'markdown', patterns: ['.windsurfrules'] },
  { id: 'cline-rule', platform: 'cline', syntax: 'markdown', frontmatter: 'claude', patterns: ['.clinerules', '.clinerules/**/*.{md,txt}', '.cline/rules/**/*.{md,txt}'] },
  { id: 'kiro-steering', platform: 'kiro', syntax: 'markdown', frontmatter: 'claude', patterns: ['.kiro/steering/**/*.md'] },
  { id: 'kiro-agent', platform: 'kiro', syntax: 'jsonc', patterns: ['.kiro/agents/*.json'] },

  // Near misses come last, so that a file which some tool does load is never taken for one.
  { id: 'misplaced-component', syntax: 'text', mistaken: true, patterns: nearMissPatterns('misplaced-component') },
  { id: 'misnamed-skill', syntax: 'text', mistaken: true, patterns: nearMissPatterns('misnamed-skill'), accepts: hasSkillHeader },
  { id: 'misplaced-plugin-component', scope: 'plugin', syntax: 'text', mistaken: true, patterns: nearMissPatterns('misplaced-plugin-component') },
  { id: 'misnamed-instructions', scope: 'project', syntax: 'text', mistaken: true, patterns: nearMissPatterns('misnamed-instructions') },
];

export function kindsWhere(test: (kind: FileKind) => boolean): string[] {
  return HARNESS_KINDS.filter(test).map((kind) => kind.id);
}
