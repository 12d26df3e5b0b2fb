import { posix } from 'node:path';
import { json, manifest, PERMISSIONS, POLICIES, TAG_FILE, typedWord, type Change } from './changes';
import { JOBS, LOOK_UPS, PINS } from './look-ups';
import { agent } from './samples';

function put(folder: string, name: keyof typeof LOOK_UPS, variant = 0): Change {
  return { write: posix.join(folder, name), text: LOOK_UPS[name][variant] ?? '' };
}

/** What chance would seldom put in this order. */
export const STAGED_CHANGES: Change[] = [
  { write: 'house/word.json', text: json('Ship') },
  { installWord: 'branch' },
  { write: 'agentlint.json', text: POLICIES[0] },
  { write: `apps/web/${TAG_FILE}`, text: 'old' },
  { remove: 'apps/web/src/index.ts' },
  { write: 'apps/web/.claude/settings.json', text: PERMISSIONS },
  { write: 'tools/project.json', text: manifest(['build'], ['app']) },
  { remove: `apps/web/${TAG_FILE}` },
  { write: 'agentlint.json', text: POLICIES[2] },
  { write: 'libs/core/.nxignore', text: '.claude/agents/\n' },
  { write: 'libs/core/.claude/agents/reviewer.md', text: agent() },
  { remove: 'libs/core/.nxignore' },
  { write: 'house/typed/word.ts', text: typedWord('current') },
  { write: 'agentlint.json', text: json({ sync: {} }) },
  // Each of these gives a project a finding, which a change outside it then alters.
  put('libs/core', '.claude/agents/packer.md'),
  put('libs', '.claude/skills/wrap/SKILL.md'),
  put('libs', '.claude/skills/wrap/SKILL.md', 1),
  put('libs/core/inner', '.claude/skills/fork/SKILL.md'),
  put('libs/core', '.claude/agents/packer.md', 1),
  put('libs/core/inner', '.claude/settings.json'),
  put('libs/core', '.mcp.json'),
  put('libs/core', 'opencode.json'),
  put('libs/core', '.mcp.json', 1),
  put('libs/core/inner', '.claude/settings.json', 1),
  ...PINS.map((text) => ({ write: 'package.json', text })),
  put('apps/web', 'CLAUDE.md', 1),
  put('libs/core', 'lib/price-list.ts'),
  { move: 'libs/core/lib/price-list.ts', to: 'tools/lib/price-list.ts' },
  put('libs/core/inner', 'CLAUDE.md'),
  put('libs', 'CLAUDE.md'),
  put('libs', 'CLAUDE.md', 1),
  put('libs/core', '.claude/rules/workflow.md', 1),
  put('libs/core', '.cursor/rules/workflow.mdc'),
  put('libs/core', '.claude/rules/workflow.md'),
  ...Object.entries(JOBS).map(([name, [text]]) => ({ write: `libs/core/${name}`, text })),
  put('', '.codex/config.toml'),
  put('', '.codex/config.toml', 1),
];

/** Those changes must bring these about, or they would show nothing. */
export const STAGED_RULES = [
  'agents/missing-skill',
  'skills/missing-agent',
  'permissions/unknown-server',
  'permissions/malformed-rule',
  'parity/missing-server',
  'context/loaded-twice',
  'context/diverged-rule',
  'context/listing-cut',
  'policy/missing-file',
];
