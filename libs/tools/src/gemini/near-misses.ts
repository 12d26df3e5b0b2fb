import {
  inPluginOfAnother,
  insideSkill,
  intendedExists,
  loadedByAnother,
  noFrontmatter,
} from '@agentlint/harness/layout/excuses';
import {
  extension,
  fileName,
  intoPlural,
  OUT_OF_GROUP,
  type Excuse,
  type NearMiss,
} from '@agentlint/harness/layout/near-misses';

const usedByCommandIn =
  (folder: string): Excuse =>
  ({ file, workspace }) =>
    workspace.allMatches(file.root, [`${folder}/**/*.toml`]).some((path) => workspace.read(path)?.includes(file.name));

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misnamed-instructions', slip: 'name', patterns: ['gemini.md', 'Gemini.md', 'GEMINI.MD'], move: fileName('GEMINI.md'), unless: [intendedExists, loadedByAnother] },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.gemini/{mcp,hooks}.json'], help: 'Put its content in .gemini/settings.json.' },
  { kind: 'misplaced-component', slip: 'depth', patterns: ['.gemini/skills/*/*/**/SKILL.md'], move: OUT_OF_GROUP, unless: [insideSkill, intendedExists], severity: 'error' },
  { kind: 'agent-skill', slip: 'depth', patterns: ['.agents/skills/*/*/**/SKILL.md'], move: OUT_OF_GROUP, unless: [insideSkill, intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.gemini/agent/*.md', '.gemini/command/*.toml'], move: intoPlural('gemini'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.gemini/commands/**/*.md'], move: extension('.toml'), help: "Make it a .toml file with the text under 'prompt'.", unless: [intendedExists, usedByCommandIn('.gemini/commands')] },
  { kind: 'misplaced-component', slip: 'depth', patterns: ['.gemini/agents/*/**/*.md'], move: [/(\.gemini\/agents\/).+\//, '$1'], unless: [intendedExists, noFrontmatter] },
  { kind: 'misplaced-extension-component', slip: 'extension', patterns: ['commands/**/*.md'], move: extension('.toml'), help: "Make it a .toml file with the text under 'prompt'.", unless: [intendedExists, inPluginOfAnother('gemini'), usedByCommandIn('commands')] },
  { kind: 'misplaced-extension-component', slip: 'place', patterns: ['hooks.json'], move: fileName('hooks/hooks.json'), unless: [intendedExists, inPluginOfAnother('gemini')] },
  { kind: 'misplaced-extension-component', slip: 'depth', patterns: ['agents/*/**/*.md'], move: [/^agents\/.+\//, 'agents/'], unless: [intendedExists, noFrontmatter, inPluginOfAnother('gemini')] },
  { kind: 'misplaced-extension-component', slip: 'depth', patterns: ['skills/*/*/**/SKILL.md'], move: OUT_OF_GROUP, unless: [insideSkill, intendedExists] },
];
