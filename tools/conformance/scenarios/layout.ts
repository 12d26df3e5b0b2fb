import type { ToolName } from '../observation';
import type { Scenario } from '../scenario';
import { serverStarts, skillListed, textSent, type Watch } from '../watch';

type Content = readonly [content: string | object, works: Watch];

const SKILL: Content = ['---\nname: ship\ndescription: Ships a release\n---\n\nTag it first.\n', skillListed('ship')];
const PROSE: Content = ['# Shop\n\nKeep changes small.\n', textSent('Keep changes small.')];
const SERVERS: Content = [{ mcpServers: { docs: { command: 'mark-server', args: ['docs'] } } }, serverStarts('docs')];

const MOVES: readonly (readonly [rule: string, tool: ToolName, wrong: string, right: string, Content])[] = [
  ['layout/wrong-place', 'claude', '.claude/.mcp.json', '.mcp.json', SERVERS],
  ['layout/wrong-extension', 'claude', '.claude/rules/style.mdc', '.claude/rules/style.md', PROSE],
  ['layout/wrong-name', 'claude', '.claude/skills/ship/skill.md', '.claude/skills/ship/SKILL.md', SKILL],
  ['layout/too-deep', 'claude', '.claude/skills/team/ship/SKILL.md', '.claude/skills/ship/SKILL.md', SKILL],
  ['layout/wrong-name', 'codex', 'agents.md', 'AGENTS.md', PROSE],
  ['layout/wrong-place', 'codex', '.codex/AGENTS.md', 'AGENTS.md', PROSE],
  ['layout/too-deep', 'gemini', '.gemini/skills/team/ship/SKILL.md', '.gemini/skills/ship/SKILL.md', SKILL],
];

export const scenarios: Scenario[] = MOVES.map(([rule, tool, wrong, right, [content, works]]) => ({
  rule,
  tool,
  wrong: { files: { [wrong]: content } },
  right: { files: { [right]: content } },
  watch: { file: works },
  cost: 'file-dropped',
}));
