import type { Severity } from '@agentlint/engine';
import type { ToolId } from '../tool';

export type Slip = 'name' | 'extension' | 'place' | 'depth';

/** When a file at such a path is nonetheless what its author meant. */
export type Excuse =
  | 'intended-exists'
  | 'inside-skill'
  | 'no-frontmatter'
  | 'index-page'
  | 'used-by-command'
  | 'at-root'
  | 'pi-lists-prompts'
  | 'not-beside-pi'
  | 'loaded-by-another'
  | 'not-for-claude';

/** A path that is almost one which a tool reads. */
export interface NearMiss {
  readonly kind: string;
  readonly slip: Slip;
  /** Absent where several tools are concerned. */
  readonly tool?: ToolId;
  /** From the file's root, or for CLAUDE.md and AGENTS.md from the folder above. For the `misplaced-` and `misnamed-` kinds these are the kind's own patterns. */
  readonly patterns: readonly string[];
  /** Turns the file's path into the one that is read: a regular expression and its replacement. */
  readonly move?: readonly [RegExp, string];
  /** What to do, where a move alone is not enough. */
  readonly help?: string;
  /** An error only where the author's intent is beyond doubt and the tool's behaviour confirmed. */
  readonly severity?: Severity;
  readonly unless?: readonly Excuse[];
}

const [CONFIG, COMPONENT, IN_PLUGIN] = ['misplaced-config', 'misplaced-component', 'misplaced-plugin-component'];
const INSTRUCTIONS = 'misnamed-instructions';

const fileName = (name: string): NearMiss['move'] => [/[^/]+$/, name];
const extension = (to: string): NearMiss['move'] => [/\.[^./]+$/, to];
const outOfFolder = (name: string): NearMiss['move'] => [/[^/]+\/[^/]+$/, name];
const intoPlural = (tool: string): NearMiss['move'] => [new RegExp(`(\\.${tool}/[^/]+)/`), '$1s/'];
const INTO_SKILL_FOLDER: NearMiss['move'] = [/\.md$/, '/SKILL.md'];
const OUT_OF_GROUP: NearMiss['move'] = [/((?:^|\/)skills\/).+\/([^/]+\/SKILL\.md)$/, '$1$2'];
const SKILL_MISNAMES = '{skill.md,Skill.md,SKILL.MD,SKILLS.md,skills.md,SKILL.mdc}';
const SKILL_FOLDERS: readonly { readonly tool?: ToolId; readonly folder: string }[] = [
  { tool: 'claude', folder: '.claude/skills' },
  { folder: '.agents/skills' },
  { tool: 'codex', folder: '.codex/skills' },
  { tool: 'cursor', folder: '.cursor/skills' },
  { tool: 'gemini', folder: '.gemini/skills' },
  { tool: 'copilot', folder: '.github/skills' },
  { tool: 'opencode', folder: '.opencode/{skill,skills}' },
  { tool: 'pi', folder: '.pi/skills' },
];
const HOOKS_HELP = "Put the hooks under the 'hooks' key of .claude/settings.json.";
const LSP_HELP = 'Language servers load only from a plugin: put .lsp.json beside a .claude-plugin/plugin.json.';

// Where several rows match a file, the first speaks.
// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: INSTRUCTIONS, slip: 'name', tool: 'claude', patterns: ['claude.md', 'Claude.md', 'CLAUDE.MD', '.claude.md'], move: fileName('CLAUDE.md'), unless: ['intended-exists', 'loaded-by-another'] },
  { kind: INSTRUCTIONS, slip: 'name', tool: 'claude', patterns: ['claude.local.md', 'CLAUDE.LOCAL.md', 'CLAUDE-local.md'], move: fileName('CLAUDE.local.md'), unless: ['intended-exists', 'loaded-by-another'] },
  { kind: INSTRUCTIONS, slip: 'name', patterns: ['agents.md', 'Agents.md', 'AGENT.md', 'AGENTS.MD'], move: fileName('AGENTS.md'), unless: ['intended-exists', 'loaded-by-another'] },
  { kind: INSTRUCTIONS, slip: 'name', tool: 'gemini', patterns: ['gemini.md', 'Gemini.md', 'GEMINI.MD'], move: fileName('GEMINI.md'), unless: ['intended-exists', 'loaded-by-another'] },
  { kind: INSTRUCTIONS, slip: 'name', tool: 'cursor', patterns: ['.cursorrule', '.cursor-rules', '.cursorrules.md'], move: fileName('.cursorrules'), unless: ['intended-exists'] },
  { kind: INSTRUCTIONS, slip: 'name', tool: 'claude', patterns: ['mcp.json'], move: fileName('.mcp.json'), unless: ['intended-exists', 'not-for-claude'] },
  { kind: INSTRUCTIONS, slip: 'name', tool: 'opencode', patterns: ['.opencode.json'], move: fileName('opencode.json'), unless: ['intended-exists'] },
  { kind: INSTRUCTIONS, slip: 'place', tool: 'copilot', patterns: ['copilot-instructions.md'], move: fileName('.github/copilot-instructions.md'), unless: ['loaded-by-another'] },
  { kind: INSTRUCTIONS, slip: 'place', tool: 'pi', patterns: ['APPEND_SYSTEM.md'], move: fileName('.pi/APPEND_SYSTEM.md'), unless: ['not-beside-pi', 'loaded-by-another'] },
  { kind: COMPONENT, slip: 'name', tool: 'claude', patterns: ['.claude/{claude,Claude}.md'], move: fileName('CLAUDE.md'), unless: ['intended-exists'] },
  { kind: 'pi-system', slip: 'place', tool: 'pi', patterns: ['SYSTEM.md'], move: fileName('.pi/SYSTEM.md'), unless: ['not-beside-pi', 'loaded-by-another'] },
  { kind: 'claude-md', slip: 'place', tool: 'claude', patterns: ['.claude/CLAUDE.local.md'], move: outOfFolder('CLAUDE.local.md') },
  { kind: 'agents-md', slip: 'place', patterns: ['.{agents,codex,cursor,opencode,pi}/AGENTS.md'], move: outOfFolder('AGENTS.md'), unless: ['intended-exists'] },
  { kind: 'cursorrules', slip: 'place', tool: 'cursor', patterns: ['.cursorrules'], help: 'Cursor reads .cursorrules only at the repository root. Make it an AGENTS.md, or a rule in .cursor/rules.', unless: ['at-root'] },

  { kind: CONFIG, slip: 'place', tool: 'claude', patterns: ['.claude/.mcp.json'], move: outOfFolder('.mcp.json'), severity: 'error' },
  { kind: CONFIG, slip: 'place', tool: 'claude', patterns: ['.claude/mcp.json'], move: outOfFolder('.mcp.json') },
  { kind: CONFIG, slip: 'place', tool: 'claude', patterns: ['.claude/hooks.json', '.claude/hooks/hooks.json'], help: HOOKS_HELP, severity: 'error' },
  { kind: CONFIG, slip: 'extension', tool: 'claude', patterns: ['.claude/settings{,.local}.{jsonc,json5,yaml,yml,toml}'], move: extension('.json'), unless: ['intended-exists'] },
  { kind: CONFIG, slip: 'name', tool: 'claude', patterns: ['.claude/{setting,Settings}.json'], move: fileName('settings.json') },
  { kind: CONFIG, slip: 'name', tool: 'claude', patterns: ['.claude/{settings-local,settings_local,local.settings}.json'], move: fileName('settings.local.json') },
  { kind: CONFIG, slip: 'name', tool: 'cursor', patterns: ['.cursor/.mcp.json'], move: fileName('mcp.json') },
  { kind: CONFIG, slip: 'name', tool: 'copilot', patterns: ['.vscode/.mcp.json'], move: fileName('mcp.json') },
  { kind: CONFIG, slip: 'place', tool: 'gemini', patterns: ['.gemini/{mcp,hooks}.json'], help: 'Put its content in .gemini/settings.json.' },
  { kind: CONFIG, slip: 'place', tool: 'codex', patterns: ['.codex/{mcp,.mcp,settings}.json'], help: 'Put its content in .codex/config.toml, as TOML.', move: fileName('config.toml'), unless: ['intended-exists'] },
  { kind: CONFIG, slip: 'place', tool: 'cursor', patterns: ['.cursor/hooks/hooks.json'], move: outOfFolder('hooks.json'), unless: ['intended-exists'] },
  { kind: CONFIG, slip: 'place', tool: 'claude', patterns: ['.claude/marketplace.json'], move: outOfFolder('.claude-plugin/marketplace.json'), unless: ['intended-exists'] },
  { kind: CONFIG, slip: 'extension', tool: 'codex', patterns: ['.codex/config.{json,yaml,yml}'], help: 'Write the settings as TOML, in .codex/config.toml.', move: extension('.toml'), unless: ['intended-exists'] },
  { kind: CONFIG, slip: 'place', tool: 'claude', patterns: ['.claude-plugin/{.mcp.json,.lsp.json,hooks/hooks.json}'], move: [/\.claude-plugin\//, ''], severity: 'error' },
  { kind: CONFIG, slip: 'place', tool: 'claude', patterns: ['.claude-plugin/hooks.json'], move: outOfFolder('hooks/hooks.json'), severity: 'error' },
  { kind: 'claude-lsp', slip: 'place', tool: 'claude', patterns: ['.claude/lsp.json'], help: LSP_HELP },
  { kind: 'project-lsp', slip: 'place', tool: 'claude', patterns: ['.lsp.json'], help: LSP_HELP },

  ...SKILL_FOLDERS.map(({ tool, folder }): NearMiss => ({ kind: COMPONENT, slip: 'name', tool, patterns: [`${folder}/*/${SKILL_MISNAMES}`], move: fileName('SKILL.md'), unless: ['intended-exists'] })),
  { kind: 'misnamed-skill', slip: 'name', tool: 'claude', patterns: ['.claude/skills/*/*.md'], move: fileName('SKILL.md'), unless: ['intended-exists'] },
  { kind: 'misnamed-skill', slip: 'name', patterns: ['.agents/skills/*/*.md'], move: fileName('SKILL.md'), unless: ['intended-exists'] },
  { kind: 'misnamed-skill', slip: 'name', tool: 'gemini', patterns: ['.gemini/skills/*/*.md'], move: fileName('SKILL.md'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'name', patterns: ['.agents/skills/*/*/skill.md'], move: fileName('SKILL.md'), unless: ['intended-exists', 'inside-skill'] },
  { kind: COMPONENT, slip: 'place', patterns: ['.claude/skills/SKILL.md'], move: fileName('NAME/SKILL.md'), tool: 'claude' },
  // Pi also takes a skill that is a single file.
  ...SKILL_FOLDERS.filter(({ tool }) => tool !== 'pi').map(({ tool, folder }): NearMiss => ({ kind: COMPONENT, slip: 'place', tool, patterns: [`${folder}/*.md`], move: INTO_SKILL_FOLDER, unless: ['intended-exists', 'index-page'] })),
  { kind: COMPONENT, slip: 'depth', tool: 'claude', patterns: ['.claude/skills/*/*/**/SKILL.md'], move: OUT_OF_GROUP, unless: ['inside-skill', 'intended-exists'] },
  { kind: COMPONENT, slip: 'depth', tool: 'gemini', patterns: ['.gemini/skills/*/*/**/SKILL.md'], move: OUT_OF_GROUP, unless: ['inside-skill', 'intended-exists'], severity: 'error' },
  { kind: 'agent-skill', slip: 'depth', tool: 'gemini', patterns: ['.agents/skills/*/*/**/SKILL.md'], move: OUT_OF_GROUP, unless: ['inside-skill', 'intended-exists'] },
  { kind: COMPONENT, slip: 'extension', tool: 'claude', patterns: ['.claude/rules/**/*.mdc'], move: extension('.md'), unless: ['intended-exists'], severity: 'error' },
  { kind: COMPONENT, slip: 'extension', tool: 'claude', patterns: ['.claude/{agents,commands}/*.{mdc,markdown,toml}', '.claude/agents/*.{yaml,yml,txt}'], move: extension('.md'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'claude', patterns: ['.claude/{agent,command,rule,output-style}/**/*.md', '.claude/skill/*/SKILL.md'], move: intoPlural('claude'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'claude', patterns: ['.claude/{subagents,sub-agents}/**/*.md'], move: [/\.claude\/[^/]+\//, '.claude/agents/'], unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'claude', patterns: ['.claude-plugin/{agents,commands,output-styles}/**/*.md', '.claude-plugin/skills/*/SKILL.md'], move: [/\.claude-plugin\//, ''], severity: 'error' },
  { kind: IN_PLUGIN, slip: 'place', tool: 'claude', patterns: ['hooks.json'], move: fileName('hooks/hooks.json'), unless: ['intended-exists', 'not-for-claude'] },
  { kind: IN_PLUGIN, slip: 'name', tool: 'claude', patterns: [`skills/*/${SKILL_MISNAMES}`], move: fileName('SKILL.md'), unless: ['intended-exists'] },
  { kind: IN_PLUGIN, slip: 'place', tool: 'claude', patterns: ['skills/*.md'], move: INTO_SKILL_FOLDER, unless: ['intended-exists', 'index-page'] },
  { kind: IN_PLUGIN, slip: 'depth', tool: 'claude', patterns: ['skills/*/*/**/SKILL.md'], move: OUT_OF_GROUP, unless: ['inside-skill', 'intended-exists'] },

  { kind: 'cursor-rule', slip: 'extension', tool: 'cursor', patterns: ['.cursor/rules/**/*.md'], move: extension('.mdc'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'extension', tool: 'cursor', patterns: ['.cursor/rules/*.{txt,markdown,mdx}'], move: extension('.mdc'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'cursor', patterns: ['.cursor/skill/*/SKILL.md', '.cursor/{agent,command}/*.md'], move: intoPlural('cursor'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'gemini', patterns: ['.gemini/skill/*/SKILL.md', '.gemini/agent/*.md', '.gemini/command/*.toml'], move: intoPlural('gemini'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'copilot', patterns: ['.github/skill/*/SKILL.md', '.github/agent/*.agent.md', '.github/prompt/*.prompt.md', '.github/instruction/*.instructions.md'], move: intoPlural('github'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', patterns: ['.agents/skill/*/SKILL.md'], move: intoPlural('agents'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'cursor', patterns: ['.cursor/*.mdc', '.cursor/rule/**/*.mdc'], move: [/\.cursor\/(?:rule\/)?/, '.cursor/rules/'], unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'cursor', patterns: ['.cursorrules/**/*.mdc'], move: [/\.cursorrules\//, '.cursor/rules/'], unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'extension', tool: 'gemini', patterns: ['.gemini/commands/**/*.md'], move: extension('.toml'), help: "Make it a .toml file with the text under 'prompt'.", unless: ['intended-exists', 'used-by-command'] },
  { kind: COMPONENT, slip: 'depth', tool: 'gemini', patterns: ['.gemini/agents/*/**/*.md'], move: [/(\.gemini\/agents\/).+\//, '$1'], unless: ['intended-exists', 'no-frontmatter'] },
  { kind: 'pi-prompt', slip: 'depth', tool: 'pi', patterns: ['.pi/prompts/*/**/*.md'], move: [/(\.pi\/prompts\/).+\//, '$1'], unless: ['intended-exists', 'pi-lists-prompts'] },
  { kind: COMPONENT, slip: 'name', tool: 'copilot', patterns: ['.github/{copilot_instructions,copilot-instruction,copilot.instructions,Copilot-Instructions,COPILOT-INSTRUCTIONS}.md'], move: fileName('copilot-instructions.md'), unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'place', tool: 'copilot', patterns: ['.vscode/copilot-instructions.md', '.copilot/copilot-instructions.md', '.github/{instructions,workflows,copilot}/copilot-instructions.md'], move: [/\.(?:vscode|copilot|github\/\w+)\/(?=[^/]+$)/, '.github/'] },
  { kind: COMPONENT, slip: 'place', tool: 'copilot', patterns: ['.github/*.instructions.md'], move: [/[^/]+$/, 'instructions/$&'], unless: ['intended-exists', 'no-frontmatter'] },
  { kind: COMPONENT, slip: 'extension', tool: 'copilot', patterns: ['.github/instructions/**/*.md'], move: [/(?:[._-]instructions?)?\.md$/, '.instructions.md'], unless: ['intended-exists'] },
  { kind: COMPONENT, slip: 'extension', tool: 'copilot', patterns: ['.github/prompts/*.md'], move: [/(?:[._-]prompts?)?\.md$/, '.prompt.md'], unless: ['intended-exists', 'no-frontmatter'] },
];

export function nearMissPatterns(kind: string): string[] {
  return NEAR_MISSES.filter((miss) => miss.kind === kind).flatMap((miss) => miss.patterns);
}
