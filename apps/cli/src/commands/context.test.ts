import { readFileSync } from 'node:fs';
import { withTree } from '@agentlint/testing';
import { agentlint } from '@agentlint/testing/command';
import { expect, it } from 'vitest';

const FILES = {
  'nx.json': {},
  'CLAUDE.md': '@AGENTS.md\n',
  'AGENTS.md': '# Ferry\n\nKeep changes small.\n',
  'api/AGENTS.md': '# API\n\nCheck the role.\n',
  '.codex/config.toml': 'project_doc_max_bytes = 40\n',
};
const run = (args, files = {}, from = '') =>
  withTree({ files: { ...FILES, ...files } }, (root) => agentlint(root + from, ['context', ...args]));

it('draws a tree, with imports nested and the cut named', async () => {
  const budget = { 'agentlint.json': { rules: { 'context/budget': ['warning', { claudeMaxTokens: 5 }] } } };
  const imports = { 'CLAUDE.md': '@AGENTS.md @api/style.md\n', 'api/style.md': 'Be brief.\n' };
  expect((await run(['api', '--platform', 'claude,codex'], { ...budget, ...imports })).stdout).toMatchInlineSnapshot(`
    "Claude Code in api starts with 35 bytes, about 9 tokens, over the budget of 5 tokens
    ├─ At the start
    │  └─ CLAUDE.md        25 B      ~7 tokens  in a folder above
    │     └─ api/style.md  10 B      ~3 tokens  imported on line 1
    ├─ Not loaded
    │  ├─ AGENTS.md        it lies outside the starting folder, so it loads only once a person has approved that
    │  └─ api/AGENTS.md    CLAUDE.md turns off the fallback to AGENTS.md
    └─ None: skills, agents, hooks, servers, permissions

    Codex in api starts with 40 bytes of at most 40, about 10 tokens
    ├─ At the start
    │  ├─ AGENTS.md      29 B      ~8 tokens  in a folder above
    │  └─ api/AGENTS.md  11 B      ~3 tokens  cut off at line 3, 12 bytes lost  in the starting folder
    ├─ Not loaded
    │  └─ CLAUDE.md      not a name that this tool reads
    ├─ None: skills, hooks, servers, permissions
    └─ None found, but not modelled in full: agents

    Tokens are estimated as bytes / 4. Files outside the workspace, such as your own in ~/, are not counted.
    "
  `);
});

it('gives every tool as JSON, with paths from the current folder', async () => {
  const { version, contexts } = JSON.parse((await run(['--json'], {}, '/api')).stdout);
  expect([version, contexts.map(({ platform }) => platform).join(' ')]).toEqual([
    1,
    'claude codex cursor gemini opencode pi copilot',
  ]);
  expect(contexts[1]).toMatchObject({
    directory: '.',
    bytes: 40,
    files: [{ file: '../AGENTS.md' }, { file: 'AGENTS.md', truncated: true }],
  });
});

const KEY = ['9fK2xQ7bZ4mW8vL', '1pT6nR3cY5hD0jS'].join('');
const skill = (name, more = '') => `---\nname: ${name}\ndescription: Use to ${name}.\n${more}---\n\nGo.\n`;
const EQUIPPED = {
  '.claude/skills/ship/SKILL.md': skill('ship'),
  '.claude/skills/wipe/SKILL.md': skill('wipe', 'disable-model-invocation: true\n'),
  '.claude/agents/review.md': skill('review'),
  '.mcp.json': { mcpServers: { docs: { command: 'docs-mcp', args: ['--api-key', KEY], env: { TOKEN: KEY } } } },
  '.claude/settings.json': {
    permissions: { deny: ['Read(.env)'], defaultMode: 'plan' },
    hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command: `API_KEY=${KEY} guard` }] }] },
  },
};

it('does not call a budget kept that the lint rule finds exceeded', async () => {
  const files = {
    'agentlint.json': { rules: { 'context/budget': ['warning', { claudeMaxTokens: 8 }] } },
    'lib/index.ts': '',
  };
  expect((await run(['lib', '-p', 'claude'], files)).stdout).toContain(
    'within the budget of 8 tokens, but 10 once its imports are approved',
  );
});

it('lists skills, agents, hooks, servers and permissions, and tells none from not modelled', async () => {
  expect((await run(['-p', 'claude,pi'], EQUIPPED)).stdout).toMatchInlineSnapshot(`
    "Claude Code in this folder starts with 40 bytes, about 10 tokens
    ├─ At the start
    │  └─ CLAUDE.md      11 B      ~3 tokens  in the starting folder
    │     └─ AGENTS.md   29 B      ~8 tokens  imported on line 1
    ├─ Not loaded
    │  └─ api/AGENTS.md  CLAUDE.md turns off the fallback to AGENTS.md
    ├─ Skills
    │  ├─ ship                           .claude/skills/ship/SKILL.md:2  Use to ship.
    │  └─ wipe                           .claude/skills/wipe/SKILL.md:2  Use to wipe.
    ├─ Agents
    │  └─ review                         .claude/agents/review.md:2  Use to review.
    ├─ Hooks
    │  └─ PreToolUse Bash                .claude/settings.json:13  API_KEY=****************************** guard
    ├─ Servers
    │  └─ docs                           .mcp.json:3  docs-mcp --api-key ******************************
    ├─ Permissions
    │  ├─ deny Read(.env)                .claude/settings.json:4
    │  └─ permissions.defaultMode: plan  .claude/settings.json:6
    └─ Listing of skills and agents: 36 bytes more, about 9 tokens

    Pi in this folder starts with 29 bytes, about 8 tokens (no sign that it is used here)
    ├─ At the start
    │  └─ AGENTS.md  29 B      ~8 tokens  in the starting folder
    ├─ Not loaded
    │  └─ CLAUDE.md  AGENTS.md beside it comes first
    ├─ None: skills, servers
    └─ None found, but not modelled in full: agents, hooks, permissions

    Tokens are estimated as bytes / 4. Files outside the workspace, such as your own in ~/, are not counted.
    "
  `);
});

it('gives them as JSON by starting folder, with what their listing adds', async () => {
  const [context] = JSON.parse((await run(['--json', '-p', 'claude'], EQUIPPED, '/api')).stdout).contexts;
  expect(context).toMatchObject({
    skills: [{ name: 'ship', file: '../.claude/skills/ship/SKILL.md', line: 2, folder: '..' }, { name: 'wipe' }],
    servers: [{ name: 'docs', file: '../.mcp.json' }],
    hooks: [],
    permissions: [],
    unknown: [],
    listingBytes: 'shipUse to ship.reviewUse to review.'.length,
  });
});

it.each(['text', 'json', 'html'])('repeats no secret of a hook or server in %s', async (format) => {
  const { stdout } = await run(['-f', format], EQUIPPED);
  expect(stdout).toContain('docs-mcp --api-key ***');
  expect(stdout).not.toContain(KEY.slice(0, 8));
});

it('says where the list of skills is cut short', async () => {
  const files = {
    '.codex/config.toml': '[skills]\nmax_context_tokens = 5\n',
    '.agents/skills/ship/SKILL.md': skill('ship'),
  };
  expect((await run(['-p', 'codex'], files)).stdout).toMatch(/Cut short +the list of 1 skill takes 9 tokens/);
});

it('shortens a long list unless asked, and keeps names as text', async () => {
  const many = Object.fromEntries(Array.from({ length: 20 }, (_, index) => [`p${index}\u001b[2J/CLAUDE.md`, 'Go.\n']));
  const { stdout } = await run(['-p', 'claude'], many);
  expect(stdout).toContain('… 8 more');
  expect(stdout).not.toContain('\u001b');
  expect((await run(['-p', 'claude', '--all'], many)).stdout.match(/\[2J/g)).toHaveLength(20);
});

it('writes the page for every project that is linted', async () => {
  const files = { ...FILES, 'web/project.json': {}, 'old/package.json': {}, '.agentlintignore': 'old/\n' };
  const page = await withTree({ files }, async (root) => {
    expect(await agentlint(root, ['context', 'api', '-f', 'html', '-o', 'out/page.html'])).toEqual({
      code: 0,
      stdout: '',
      stderr: 'Wrote out/page.html\n',
    });
    return readFileSync(`${root}/out/page.html`, 'utf8');
  });
  const { rows, chosen } = JSON.parse(/application\/json">(.*)<\/script>/.exec(page)[1]);
  expect([rows.map(({ directory }) => directory), chosen]).toEqual([['.', 'api', 'web'], 'api']);
});

it.each([
  [['nowhere'], {}, "'nowhere' does not exist"],
  [['--platform', 'claud'], {}, "'claude'"],
  [['--format', 'sarif'], {}, 'text, json, html'],
  [[], { 'agentlint.json': { presett: 'strict' } }, 'agentlint.json:2'],
  [['-f', 'html'], { 'api/agentlint.json': '{' }, 'api/agentlint.json:1'],
])('%j exits 2 and names the cause', async (args, files, cause) => {
  expect(await run(args, files)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
