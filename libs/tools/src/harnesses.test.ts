import { concerns, openSession } from '@agentlint/api';
import { harnessOf } from '@agentlint/harness';
import { FAKE_TOKEN, withTree } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';
import { Trail } from '../../engine/src/footprint';
import { TOOLBOX } from './registry';

const harness = (tool, folder, files, { symlinks, ...options } = {}) =>
  withTree({ files, symlinks }, (root) =>
    harnessOf(TOOLBOX.tool(tool), folder, openSession({ root }).workspace, options),
  );

const named = (name) => `---\nname: ${name}\ndescription: Use for ${name}.\n---\n\nDo it.\n`;
const servers = (name, key = 'mcpServers') => ({ [key]: { [name]: { command: 'npx', args: [name] } } });
const hooks = (event, command) => ({ hooks: { [event]: [{ matcher: 'x', hooks: [{ type: 'command', command }] }] } });

/** One of everything for every tool, each named for its folder and owner. */
function everything(folder) {
  const at = folder || 'root';
  const files = {
    'AGENTS.md': `About ${at}.\n`,
    '.mcp.json': servers(`${at}-claude`),
    '.claude/settings.json': { ...hooks('Stop', `${at}-claude`), permissions: { deny: [`Bash(${at})`] } },
    '.claude-plugin/marketplace.json': { plugins: [{ name: 'a', ...servers('offered'), ...hooks('Stop', 'offered') }] },
    '.codex/config.toml': `approval_policy = "never"\n[mcp_servers.${at}-codex]\ncommand = "npx"\n`,
    '.codex/hooks.json': hooks('Stop', `${at}-codex`),
    '.cursor/mcp.json': servers(`${at}-cursor`),
    '.cursor/hooks.json': { version: 1, hooks: { stop: [{ command: `${at}-cursor` }] } },
    '.gemini/settings.json': {
      ...servers(`${at}-gemini`),
      ...hooks('AfterAgent', `${at}-gemini`),
      tools: { allowed: [at] },
    },
    'opencode.json': {
      mcp: { [`${at}-opencode`]: { type: 'local', command: ['npx'] } },
      permission: { bash: { [at]: 'ask' } },
    },
    '.pi/mcp.json': servers(`${at}-pi`),
    '.vscode/mcp.json': servers(`${at}-github`, 'servers'),
    '.kiro/agents/a.json': { name: `${at}-kiro` },
  };
  for (const owner of ['agents', 'claude', 'codex', 'cursor', 'gemini', 'opencode', 'pi', 'github'])
    files[`.${owner}/skills/a/SKILL.md`] = named(`${at}-${owner}`);
  for (const owner of ['claude', 'cursor', 'gemini', 'opencode', 'github'])
    files[`.${owner}/agents/a.md`] = named(`${at}-${owner}`);
  return Object.fromEntries(Object.entries(files).map(([path, text]) => [folder ? `${folder}/${path}` : path, text]));
}
const TREE = { ...everything(''), ...everything('api'), ...everything('web') };

function summaryOf(found) {
  const parts = {
    skills: found.skills.map(({ name }) => name),
    agents: found.agents.map(({ name }) => name),
    servers: found.servers.map(({ name }) => name),
    hooks: found.hooks.map(({ command }) => command),
    permissions: found.permissions.map(({ file }) => file),
    unknown: found.unknown,
  };
  return Object.fromEntries(
    Object.entries(parts).flatMap(([facet, list]) => (list.length > 0 ? [[facet, list.join(' ')]] : [])),
  );
}

const NOTHING_KNOWN = 'instructions skills agents hooks servers permissions';

it.each(
  Object.entries({
    claude: {
      skills: 'api-claude root-claude',
      agents: 'api-claude root-claude',
      servers: 'api-claude root-claude',
      hooks: 'api-claude',
      permissions: 'api/.claude/settings.json',
    },
    codex: {
      skills: 'api-agents api-codex root-agents root-codex',
      servers: 'api-codex root-codex',
      hooks: 'root-codex api-codex',
      permissions: '.codex/config.toml api/.codex/config.toml',
      unknown: 'agents',
    },
    cursor: {
      skills: 'api-agents api-claude api-codex api-cursor',
      agents: 'api-cursor',
      servers: 'api-cursor',
      hooks: 'api-cursor',
      unknown: 'skills agents hooks servers permissions',
    },
    gemini: {
      skills: 'api-agents api-gemini',
      agents: 'api-gemini',
      servers: 'api-gemini',
      hooks: 'api-gemini',
      permissions: 'api/.gemini/settings.json',
      unknown: 'permissions',
    },
    opencode: {
      skills: 'api-agents api-claude api-opencode root-agents root-claude root-opencode',
      agents: 'api-opencode root-opencode',
      servers: 'api-opencode root-opencode',
      permissions: 'opencode.json api/opencode.json',
      unknown: 'agents hooks',
    },
    pi: { skills: 'api-agents api-pi root-agents', servers: 'api-pi', unknown: 'agents hooks permissions' },
    copilot: {
      skills: 'api-agents api-claude api-github',
      agents: 'api-github',
      servers: 'api-claude api-github',
      unknown: 'skills agents hooks servers permissions',
    },
    windsurf: { unknown: NOTHING_KNOWN },
    cline: { unknown: NOTHING_KNOWN },
    kiro: { agents: 'api-kiro', unknown: NOTHING_KNOWN },
  }),
)('gives %s in a package what it finds there and above, as plain data', async (tool, expected) => {
  const found = await harness(tool, 'api', TREE);
  expect(summaryOf(found)).toEqual(expected);
  expect(JSON.parse(JSON.stringify(found))).toEqual(found);
});

it('knows the root even of a tool whose search is not known, and has the instructions in load order', async () => {
  expect((await harness('cursor', '', TREE)).unknown).toEqual(['hooks', 'permissions']);
  const { instructions } = await harness('codex', 'api', TREE);
  expect(instructions.files.map(({ file }) => file)).toEqual(['AGENTS.md', 'api/AGENTS.md']);
});

it('places each item in its file', async () => {
  const files = {
    '.claude/skills/a/SKILL.md': named('ship'),
    '.claude/skills/unnamed/SKILL.md': 'Do it.\n',
    '.mcp.json': '{"mcpServers": {\n"db": {"command": "pg", "env": {"PORT": "1"}}}}',
    '.claude/settings.json':
      '{"permissions": {"deny": [\n"Read(.env)"]},\n"hooks": {"Stop": [{"matcher": "m", "hooks": [\n{"type": "command", "command": "c"}]}]}}',
  };
  const found = await harness('claude', '', files);
  const items = [...found.skills, ...found.servers, ...found.permissions, ...found.hooks];
  expect(items.map(({ file, line, start, end }) => `${line} ${files[file].slice(start, end)}`)).toEqual([
    '2 ship',
    '1 Do it.',
    '2 "db"',
    '2 "Read(.env)"',
    '4 {"type": "command", "command": "c"}',
  ]);
  expect(items).toMatchObject([
    { name: 'ship', description: 'Use for ship.' },
    { name: 'unnamed' },
    { argv: [{ value: 'pg' }], environment: [{ name: 'PORT', value: '1' }] },
    { decision: 'deny', action: 'read', pattern: '.env' },
    { event: 'Stop', matcher: 'm', type: 'command' },
  ]);
});

it('lets the nearest namesake replace the others only where that is known', async () => {
  const both = (path, text) => ({ [path]: text, [`a/${path}`]: text });
  const files = {
    ...both('.mcp.json', servers('db')),
    ...both('.codex/config.toml', '[mcp_servers.db]\ncommand = "x"\n'),
  };
  const folders = async (tool) =>
    (await harness(tool, 'a/b', { ...files, 'a/b/x': '' })).servers.map(({ folder }) => folder);
  expect(await folders('claude')).toEqual(['a']);
  expect(await folders('codex')).toEqual(['a', '']);
});

it('searches a borrowed folder as deep as its own, follows links, and counts a linked skill once', async () => {
  const files = { '.agents/skills/top/SKILL.md': named('top'), '.agents/skills/group/deep/SKILL.md': named('deep') };
  const symlinks = { '.claude/skills/top': '../../.agents/skills/top' };
  const skills = async (tool) => summaryOf(await harness(tool, '', files, { symlinks })).skills;
  expect([await skills('gemini'), await skills('opencode'), await skills('claude')]).toEqual([
    'top',
    'deep top',
    'top',
  ]);
});

it('takes nothing from a file that does not parse, or that the tool passes over', async () => {
  const files = {
    '.gemini/settings.json': '{"tools": {"exclude": ["replace"]},}',
    '.gemini/agents/_draft.md': named('draft'),
    '.gemini/agents/README.md': 'Our agents.\n',
    '.gemini/agents/broken.md': '---\nname: [\n---\n',
  };
  expect(summaryOf(await harness('gemini', '', files))).toEqual({ unknown: 'permissions' });
});

it.each([
  [
    'claude',
    '.claude/settings.json',
    { permissions: { allow: ['Bash', 'mcp__db'], ask: ['Edit(src/**)'], defaultMode: 'plan' } },
    ['allow run command-prompts', 'allow call', 'ask write src/**', 'permissions.defaultMode plan'],
  ],
  ['codex', '.codex/config.toml', 'sandbox_mode = "danger-full-access"\n', ['sandbox_mode danger-full-access sandbox']],
  [
    'gemini',
    '.gemini/settings.json',
    { tools: { exclude: ['web_fetch'], allowed: ['run_shell_command(git)'] } },
    ['deny fetch', 'allow run git'],
  ],
  [
    'opencode',
    'opencode.json',
    { permission: { '*': 'ask', bash: { '*': 'allow', 'rm *': 'deny' } } },
    ['ask any', 'allow run *', 'deny run rm *'],
  ],
])('reads the permissions of %s in their written order', async (tool, path, text, expected) => {
  const { permissions } = await harness(tool, '', { [path]: text });
  const partsOf = (one) => (one.type === 'rule' ? [one.decision, one.action, one.pattern] : [one.setting, one.text]);
  expect(permissions.map((one) => [...partsOf(one), one.lifts].filter(Boolean).join(' '))).toEqual(expected);
});

it('lists no entry that the tool drops or has switched off, and nothing of a file that it drops', async () => {
  const ok = { command: 'npx' };
  const handlers = [{ type: 'command', command: 'kept' }, { type: 'command' }];
  const settings = {
    permissions: { deny: ['Read(.env)', 'read(.env)'] },
    disabledMcpjsonServers: ['off'],
    hooks: { Stop: [{ hooks: handlers }], Stopp: [{ hooks: handlers }] },
  };
  const files = {
    '.mcp.json': { mcpServers: { kept: ok, off: ok, bad: { ...ok, args: 'x' } } },
    '.claude/settings.json': settings,
  };
  const found = await harness('claude', '', files);
  expect([found.servers.map(({ name }) => name), found.hooks.map(({ command }) => command)]).toEqual([
    ['kept'],
    ['kept'],
  ]);
  expect([found.permissions.map(({ text }) => text), found.dropped]).toEqual([['Read(.env)', 'off'], []]);

  expect(
    await harness('claude', '', { ...files, 'agentlint.json': { toolVersions: { claude: '2.1.30' } } }),
  ).toMatchObject({
    servers: [],
    hooks: [],
    permissions: [],
    dropped: [
      { file: '.claude/settings.json', facets: ['hooks', 'permissions'], isCertain: true },
      { file: '.mcp.json', facets: ['servers'], isCertain: true },
    ],
  });
});

it('masks secrets, unless it is told not to', async () => {
  const files = {
    '.mcp.json': { mcpServers: { db: { command: 'db', args: ['--token', FAKE_TOKEN], env: { TOKEN: FAKE_TOKEN } } } },
    '.claude/settings.json': {
      ...hooks('Stop', `send ${FAKE_TOKEN}`),
      permissions: { allow: [`Bash(send ${FAKE_TOKEN})`] },
    },
  };
  const repeats = async (options) =>
    JSON.stringify(await harness('claude', '', files, options)).split(FAKE_TOKEN).length - 1;
  expect([await repeats(), await repeats({ unmasked: true })]).toEqual([0, 5]);
});

describe('what it records', () => {
  const PATHS = [
    'api/AGENTS.md',
    'api/.claude/skills/new/SKILL.md',
    '.claude/skills/a/SKILL.md',
    '.claude/agents/a.md',
    'api/.mcp.json',
    '.mcp.json',
    'api/.claude/settings.local.json',
    '.claude/settings.json',
    'web/.mcp.json',
  ];

  it.each([
    [{ facets: ['instructions'] }, ['api/AGENTS.md', 'api/.claude/settings.local.json']],
    [{ facets: ['skills'] }, ['api/.claude/skills/new/SKILL.md', '.claude/skills/a/SKILL.md']],
    [{ facets: ['servers'] }, ['api/.mcp.json', '.mcp.json', 'api/.claude/settings.local.json']],
    [{ facets: ['servers'], ownFolderOnly: true, asWritten: true }, ['api/.mcp.json']],
    [{ facets: ['hooks', 'permissions'] }, ['api/.claude/settings.local.json']],
  ])('is only what decides %j', (options, expected) =>
    withTree({ files: TREE }, (root) => {
      const { recorder, workspace } = openSession({ root, record: true });
      const trail = new Trail();
      recorder.within(trail, () => harnessOf(TOOLBOX.tool('claude'), 'api', workspace, options));
      const footprint = trail.flatten();
      expect(PATHS.filter((path) => concerns(footprint, path))).toEqual(expected);
    }),
  );
});
