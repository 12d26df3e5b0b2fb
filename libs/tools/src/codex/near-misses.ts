import { childOf } from '@agentlint/engine';
import { isReadme } from '@agentlint/harness/markdown/header';
import { inPluginOfAnother, intendedExists } from '@agentlint/harness/layout/excuses';
import { extension, fileName, intoPlural, type Excuse, type NearMiss } from '@agentlint/harness/layout/near-misses';

/** Instructions can send the agent to read the folder. */
const isReadmeOrNamed: Excuse = ({ file, workspace }) =>
  isReadme(file) || workspace.read(childOf(file.root, 'AGENTS.md'))?.includes('.codex/rules') === true;

/** Notes and data lie among agents too. */
const isNoAgent: Excuse = ({ file }) =>
  file.name.endsWith('.md') ? !file.text.startsWith('---') : !file.text.includes('description');

// prettier-ignore
export const NEAR_MISSES: readonly NearMiss[] = [
  { kind: 'misplaced-config', slip: 'place', patterns: ['.codex/{mcp,.mcp,settings}.json'], help: 'Put its content in .codex/config.toml, as TOML.', move: fileName('config.toml'), unless: [intendedExists] },
  { kind: 'misplaced-config', slip: 'extension', patterns: ['.codex/config.{json,yaml,yml}'], help: 'Write the settings as TOML, in .codex/config.toml.', move: extension('.toml'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.codex/rules/*.{md,mdc}'], help: 'Codex takes only .rules files from there, which allow or forbid commands. Put instructions in AGENTS.md.', unless: [isReadmeOrNamed] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.codex/rules/*.{rule,star,toml}'], move: extension('.rules'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.codex/agents/*.{md,yaml,yml,json}'], move: extension('.toml'), help: "Write the agent as TOML, with 'name', 'description' and 'developer_instructions'.", unless: [intendedExists, isNoAgent] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.codex/agent/*.toml'], move: intoPlural('codex'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'extension', patterns: ['.agents/skills/*/agents/openai.yml', '.codex/skills/*/agents/openai.yml'], move: extension('.yaml'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.agents/skills/*/openai.yaml', '.codex/skills/*/openai.yaml'], move: fileName('agents/openai.yaml'), unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'depth', patterns: ['.codex/rules/*/**/*.rules'], move: [/(\.codex\/rules\/).+\//, '$1'], unless: [intendedExists] },
  { kind: 'misplaced-component', slip: 'place', patterns: ['.codex/*.rules'], move: [/[^/]+$/, 'rules/$&'], unless: [intendedExists] },
  { kind: 'misplaced-config', slip: 'place', patterns: ['.codex-plugin/marketplace.json', '.codex/marketplace.json', '.codex/plugins/marketplace.json', '.agents/plugin/marketplace.json'], move: [/^.+$/, '.agents/plugins/marketplace.json'], unless: [intendedExists] },
  { kind: 'misplaced-codex-plugin-component', slip: 'place', patterns: ['.codex-plugin/skills/*/SKILL.md', '.codex-plugin/{.mcp.json,hooks/hooks.json}'], move: [/\.codex-plugin\//, ''], unless: [intendedExists] },
  { kind: 'misplaced-codex-plugin-component', slip: 'place', patterns: ['hooks.json', '.codex-plugin/hooks.json'], move: [/^.+$/, 'hooks/hooks.json'], unless: [intendedExists, inPluginOfAnother('codex')] },
];
