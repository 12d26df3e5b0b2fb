import type { Tool } from '@agentlint/harness';
import { decide } from './permissions/decide';
import { effects } from './effects';
import { withFrontmatter } from '@agentlint/harness/markdown/first-agent';
import { FILES } from './files';
import { NEAR_MISSES } from './near-misses';
import { OPENCODE_RULES } from './rules';
import { loadOpenCode } from './load';

export const OPENCODE: Tool<'opencode'> = {
  id: 'opencode',
  name: 'OpenCode',
  effects,
  npmPackage: 'opencode-ai',
  conventionFolders: ['.opencode'],
  firstAgent: ({ name, description, body }) => ({
    path: `.opencode/agents/${name}.md`,
    text: withFrontmatter({ description, mode: 'subagent' }, body),
  }),
  signs: ['.opencode/', 'opencode.json', 'opencode.jsonc'],
  files: FILES,
  // Its config can declare agents too.
  partlyModelled: ['agents'],
  search: { above: ['opencode-config', 'opencode-agent', 'opencode-skill', 'agent-skill', 'claude-skill'] },
  decide,
  load: loadOpenCode,
  bridging: {
    file: 'AGENTS.md',
    setting: {
      kind: 'opencode-config',
      files: ['opencode.json', 'opencode.jsonc', '.opencode/opencode.json', '.opencode/opencode.jsonc'],
      keys: ['instructions'],
      reach: 'root',
    },
  },
  instructions: { prefersSharedTo: 'claude-md' },
  imports: 'none',
  nearMisses: NEAR_MISSES,
  loaders: ['opencode.json'],
  alsoReads: ['agent-skill', 'claude-skill'],
  rules: OPENCODE_RULES,
};
