import type { ExampleTree } from '@agentlint/api';
import type { Observable, Scenario } from '../scenario';
import { agentListed, hookFires, not, problemPrinted, serverStarts, skillListed, watching } from '../watch';

type Files = ExampleTree['files'];
type Row = readonly [rule: string, variant: string, wrong: ExampleTree, rest: Omit<Observable, 'rule' | 'tool'>];

const MANIFEST = 'kit/.claude-plugin/plugin.json';
const component = (name: string): string =>
  `---\nname: ${name}\ndescription: Does the ${name} work\n---\n\nTake care.\n`;
const HOOKS = { SessionStart: [{ hooks: [{ type: 'command', command: 'mark start' }] }] };
const SERVERS = { docs: { command: 'mark-server', args: ['docs'] } };
const marked = (value: object): string => `\uFEFF${JSON.stringify(value)}`;

const plugin = (keys: object, files?: Files): ExampleTree => ({
  files: {
    [MANIFEST]: { name: 'kit', ...keys },
    'kit/skills/ship/SKILL.md': component('ship'),
    'kit/agents/reviewer.md': component('reviewer'),
    ...files,
  },
});

const listed = (entry: object, keys?: object, files?: Files): ExampleTree =>
  plugin(
    { version: '1.0.0' },
    {
      '.claude-plugin/marketplace.json': {
        name: 'team',
        owner: { name: 'Platform team' },
        plugins: [{ name: 'kit', source: './kit', ...entry }],
        ...keys,
      },
      ...files,
    },
  );

const loads = skillListed('kit:ship');
const DROPPED = { cost: 'file-dropped' } as const;
const AGENT_LOST = { cost: 'entry-dropped', watch: { entry: agentListed('kit:reviewer'), file: loads } } as const;
const ONLY_BEFORE = {
  cost: 'none',
  versions: { '2.0.77': 'file-dropped', '2.1.30': 'file-dropped', '2.1.112': 'file-dropped' },
} as const;
const OPTION = { title: 'Token', description: 'A token' };

const LOADED: readonly Row[] = [
  ['plugins/missing-key', 'name', plugin({ name: undefined }), DROPPED],
  [
    'plugins/invalid-name',
    'space',
    plugin({ name: 'the kit' }),
    {
      ...DROPPED,
      watch: {
        file: watching('its skill is listed', ({ skills = [] }) => skills.some((name) => name.endsWith(':ship'))),
      },
    },
  ],
  ['plugins/wrong-type', 'version', plugin({ version: 1 }), DROPPED],
  ['plugins/wrong-type', 'author', plugin({ author: 'Platform team' }), ONLY_BEFORE],
  [
    'plugins/invalid-value',
    'homepage',
    plugin({ homepage: 'example.com' }),
    { cost: 'none', versions: { '2.1.112': 'file-dropped' } },
  ],
  ['plugins/invalid-value', 'command', plugin({ commands: { go: {} } }), DROPPED],
  [
    'plugins/unknown-key',
    'top',
    plugin({ descripton: 'Helpers' }),
    { ...ONLY_BEFORE, versions: { ...ONLY_BEFORE.versions, '2.1.112': 'none' } },
  ],
  [
    'plugins/unknown-key',
    'option',
    plugin({ userConfig: { token: { ...OPTION, type: 'string', sensitve: true } } }),
    DROPPED,
  ],
  ['plugins/unknown-value', 'option', plugin({ userConfig: { token: { ...OPTION, type: 'text' } } }), DROPPED],
  ['plugins/invalid-path', 'no prefix', plugin({ agents: ['agents/reviewer.md'] }), DROPPED],
  [
    'plugins/invalid-path',
    'outside',
    plugin({ agents: ['./../reviewer.md'] }, { 'reviewer.md': component('reviewer') }),
    AGENT_LOST,
  ],
  ['plugins/missing-path', 'agent', plugin({ agents: ['./agents/review.md'] }), AGENT_LOST],
  [
    'plugins/replaced-folder',
    'agents',
    plugin({ agents: ['./team/a.md'] }, { 'kit/team/a.md': component('a') }),
    AGENT_LOST,
  ],
  [
    'plugins/lsp-server',
    'inline',
    plugin({ lspServers: { go: { command: 'gopls serve', extensionToLanguage: { '.go': 'go' } } } }),
    DROPPED,
  ],
  [
    'syntax/byte-order-mark',
    'manifest',
    plugin({}, { [MANIFEST]: marked({ name: 'kit' }) }),
    { cost: 'none', versions: { '2.1.112': 'file-dropped' } },
  ],
];

const active = plugin({}, { 'kit/hooks/hooks.json': { hooks: HOOKS }, 'kit/.mcp.json': SERVERS });
const HOOK_LOST = { ...DROPPED, right: active, watch: { file: hookFires('start') } };
const SERVER_LOST = { ...DROPPED, right: active, watch: { file: serverStarts('docs') } };

const FILES: readonly Row[] = [
  ['syntax/byte-order-mark', 'hooks', plugin({}, { 'kit/hooks/hooks.json': marked({ hooks: HOOKS }) }), HOOK_LOST],
  ['syntax/byte-order-mark', 'servers', plugin({}, { 'kit/.mcp.json': marked(SERVERS) }), SERVER_LOST],
  ['layout/wrong-place', 'plugin', plugin({}, { 'kit/.claude-plugin/.mcp.json': SERVERS }), SERVER_LOST],
  [
    'plugins/root-manifest',
    'servers',
    {
      files: { 'kit/plugin.json': { name: 'kit', mcpServers: SERVERS }, 'kit/skills/ship/SKILL.md': component('ship') },
    },
    SERVER_LOST,
  ],
];

const INSTALLED: readonly Row[] = [
  [
    'plugins/marketplace-name',
    'space',
    listed({}, { name: 'the team' }),
    { ...DROPPED, watch: { file: not(problemPrinted(/Failed to add marketplace/)) } },
  ],
  ['plugins/missing-source', 'folder', listed({ source: './kits' }), DROPPED],
  ['plugins/strict-conflict', 'agents', listed({ strict: false, agents: ['./agents/reviewer.md'] }), DROPPED],
  [
    'plugins/name-mismatch',
    'entry',
    listed({}, {}, { [MANIFEST]: { name: 'tools' } }),
    { cost: 'value-ignored', watch: { value: loads, file: not(problemPrinted(/Failed to install/)) } },
  ],
  [
    'plugins/version-mismatch',
    'entry',
    listed({ version: '2.0.0' }),
    {
      cost: 'value-ignored',
      right: listed({ version: '2.0.0' }, {}, { [MANIFEST]: { name: 'kit', version: '2.0.0' } }),
      before: [
        ['plugin', 'marketplace', 'add', './'],
        ['plugin', 'install', 'kit@team'],
        ['plugin', 'list'],
      ],
      watch: {
        value: watching('2.0.0 is installed', ({ printed }) => printed.join().includes('Version: 2.0.0')),
        file: loads,
      },
    },
  ],
];

const from = (rows: readonly Row[], usual: Partial<Observable>): Scenario[] =>
  rows.map(([rule, variant, wrong, rest]) => ({
    rule,
    variant,
    wrong,
    tool: 'claude',
    watch: { file: loads },
    ...usual,
    ...rest,
  }));

export const scenarios: Scenario[] = [
  ...from([...LOADED, ...FILES], { right: plugin({}), args: ['--plugin-dir', 'kit'] }),
  ...from(INSTALLED, {
    right: listed({}),
    before: [
      ['plugin', 'marketplace', 'add', './'],
      ['plugin', 'install', 'kit@team'],
    ],
  }),
];
