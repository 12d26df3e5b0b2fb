// What the conformance suite's record does not reach: versions, several files, fetching, and the tools that are not run.
import { can } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';

const verdictsOn = (tool, files, calls, { directory, symlinks } = {}) =>
  withTree({ files: { 'api/index.ts': '', ...files }, symlinks }, (cwd) =>
    calls.map((call) => can(call, { cwd, directory, platforms: [tool] }).verdicts[0]),
  );

async function holds(tool, files, expected, options) {
  const calls = Object.keys(expected);
  const found = await verdictsOn(tool, files, calls, options);
  expect(Object.fromEntries(calls.map((call, at) => [call, found[at].verdict]))).toEqual(expected);
}

const claude = (permissions, rest) => ({ '.claude/settings.json': { permissions, ...rest } });
const command = (text, rest) => ({ type: 'command', command: text, ...rest });

describe('Claude Code', () => {
  it('compares a fetch with hosts, and a call with servers', () =>
    holds(
      'claude',
      claude(
        {
          allow: ['WebFetch(domain:*.example.com)', 'mcp__docs'],
          deny: ['WebFetch(domain:x.example.com)', 'mcp__db__drop(all:true)'],
        },
        { disabledMcpjsonServers: ['old'] },
      ),
      {
        'fetch https://a.example.com/x': 'allow',
        'fetch https://X.example.com': 'deny',
        'fetch https://a.example.com.example.org': 'default',
        'call docs/search': 'allow',
        'call docs2/search': 'default',
        'call db/drop': 'unknown',
        'call old/search': 'deny',
      },
    ));

  it('denies through a link, and in the home folder', () =>
    holds(
      'claude',
      { ...claude({ deny: ['Read(.env)', 'Read(~/.ssh/**)'] }), '.env': '' },
      { 'read alias': 'deny', 'read ~/.ssh/id': 'deny', 'read .ssh/id': 'default' },
      { symlinks: { alias: '.env' } },
    ));

  it('takes a file that exists for writable while one of two tools may change it', () =>
    holds('claude', claude({ deny: ['Write'] }), { 'write api/new.ts': 'deny', 'write api/index.ts': 'default' }));

  it("does not guess at the machine's sandbox or at a plan", async () => {
    const sandboxed = claude({ deny: ['Bash(rm *)'] }, { sandbox: { enabled: true } });
    await holds('claude', sandboxed, { 'run make': 'unknown', 'run rm a': 'deny' });
    await holds('claude', claude({ defaultMode: 'plan' }), { 'write a.ts': 'unknown', 'read a.ts': 'default' });
  });

  it.each([
    ['2.1.30', 'deny'],
    ['2.1.70', 'unknown'],
    ['2.1.358', 'default'],
  ])('weighs a value that it refuses as version %s does', (version, verdict) => {
    const files = claude({ deny: ['Read(.env)'] }, { cleanupPeriodDays: 0 });
    return holds(
      'claude',
      { ...files, 'agentlint.json': { toolVersions: { claude: version } } },
      { 'read .env': verdict },
    );
  });
});

describe('Codex', () => {
  const rules = (...lines) => ({ '.codex/rules/a.rules': lines.join('\n') });
  const PUSH = 'prefix_rule(pattern = ["git", "push"], decision = "prompt")';

  it('takes rules from the folders above, and refuses what its policy never asks about', async () => {
    await holds('codex', rules(PUSH), { 'run git push': 'ask', 'read .env': 'default' }, { directory: 'api' });
    await holds(
      'codex',
      { ...rules(PUSH), '.codex/config.toml': 'approval_policy = "never"' },
      { 'run git push': 'deny' },
    );
  });

  it('knows nothing where it does not start, or computes its rules', async () => {
    await holds('codex', rules(PUSH, 'prefix_rule(pattern = [])'), { 'run git push': 'unknown' });
    await holds('codex', rules('for name in ["rm"]:', '    prefix_rule(pattern = [name])'), { 'run rm a': 'unknown' });
  });

  it("goes by the nearest sandbox, and by a server's lists", async () => {
    const server = '[mcp_servers.db]\ncommand = "db"\ndisabled_tools = ["drop"]\ntools.read.approval_mode = "approve"';
    const files = {
      '.codex/config.toml': `sandbox_mode = "read-only"\n${server}`,
      'api/.codex/config.toml': 'sandbox_mode = "danger-full-access"',
    };
    const calls = { 'call db/drop': 'deny', 'call db/read': 'allow', 'call db/add': 'default' };
    await holds('codex', files, { ...calls, 'write a.ts': 'ask', 'run make': 'default' });
    await holds('codex', files, { ...calls, 'write a.ts': 'allow', 'run make': 'allow' }, { directory: 'api' });
  });
});

describe('OpenCode', () => {
  const config = (permission, rest) => ({ permission, ...rest });

  it('keeps the rank of a pattern that a nearer config sets again', () => {
    const files = {
      'opencode.json': config({ bash: { '*': 'ask', 'rm *': 'deny' }, webfetch: 'deny' }),
      'api/opencode.json': config({ bash: { '*': 'allow' } }),
    };
    const expected = { 'run rm a': 'deny', 'run make': 'allow', 'fetch https://example.com': 'deny' };
    return holds('opencode', files, expected, { directory: 'api' });
  });

  it("lets the default agent's rules follow the config's, and no other's", () => {
    const files = {
      'opencode.json': config(
        { edit: 'allow' },
        { default_agent: 'review', agent: { build: config({ bash: 'deny' }) } },
      ),
      '.opencode/agents/review.md': '---\nmode: primary\npermission:\n  edit: deny\n---\nReview.\n',
    };
    return holds('opencode', files, { 'write a.ts': 'deny', 'run make': 'default' });
  });

  it('does not guess at a variable, or outside the repository', async () => {
    await holds('opencode', { 'opencode.json': config({ bash: '{env:MODE}' }) }, { 'run make': 'unknown' });
    await holds('opencode', { 'opencode.json': config('allow') }, { 'read ~/a': 'unknown', 'run cat /a': 'unknown' });
  });
});

describe('Gemini CLI', () => {
  const policy = (decision, priority, more = '') =>
    `[[rule]]\ntoolName = "run_shell_command"\ndecision = "${decision}"\npriority = ${priority}\n${more}\n`;
  const files = (settings, text) => ({ '.gemini/settings.json': settings, '.gemini/policies/a.toml': text });
  const NAMED = { policyPaths: ['.gemini/policies'] };

  it.each([
    ['that no setting names', {}, policy('deny', 1), 'default'],
    ['that asks', NAMED, policy('ask_user', 1), 'ask'],
    ['with a priority out of range', NAMED, policy('deny', 1) + policy('allow', 1000), 'default'],
    ['for another mode', NAMED, policy('deny', 1, 'modes = ["plan"]'), 'default'],
    ['for a terminal alone', NAMED, policy('deny', 1, 'interactive = true'), 'unknown'],
    ['beside one in the home folder', { policyPaths: ['.gemini/policies', '~/p'] }, policy('deny', 1), 'unknown'],
    [
      "of an administrator's rank",
      { adminPolicyPaths: NAMED.policyPaths, tools: { allowed: ['run_shell_command'] } },
      policy('deny', 1),
      'deny',
    ],
  ])('weighs a policy %s', (_, settings, text, verdict) =>
    holds('gemini', files(settings, text), { 'run make': verdict }),
  );
});

it("gives Cursor's verdict only where its docs do", async () => {
  const permissions = { allow: ['Shell(git)', 'Write(src/**)', 'Mcp(docs:*)'], deny: ['Shell(git push)', 'Shell(rm)'] };
  const files = { '.cursor/cli.json': { permissions }, '.cursorignore': '# Keys\r\n*.pem\r\n' };
  await holds('cursor', files, {
    'run git status': 'allow',
    'run rm a': 'deny',
    'run make': 'default',
    'run git push': 'unknown',
    'run make && rm a': 'unknown',
    'write src/a.ts': 'allow',
    'call docs/search': 'allow',
  });
  await holds('cursor', files, { 'run rm a': 'unknown' }, { directory: 'api' });
  expect(await verdictsOn('cursor', files, ['read api/k.pem'])).toMatchObject([
    { verdict: 'deny', rule: { file: '.cursorignore', line: 2, text: '*.pem' } },
  ]);
});

it("gives Copilot's denials, and does not guess at VS Code's approvals", async () => {
  const files = { '.github/copilot/settings.json': { deniedUrls: ['example.com', 'example.org/a'] } };
  await holds('copilot', files, {
    'fetch https://example.com/x': 'deny',
    'fetch https://example.org/b': 'unknown',
    'fetch https://example.net': 'default',
    'run make': 'default',
  });
  await holds(
    'copilot',
    { '.vscode/settings.json': { 'chat.tools.terminal.autoApprove': {} } },
    { 'run make': 'unknown' },
  );
});

describe('the hooks that fire', () => {
  const fired = async (tool, files, ...calls) =>
    (await verdictsOn(tool, files, calls)).map(({ hooks }) => hooks.map((hook) => hook.command).join(' '));
  const group = (matcher, ...hooks) => ({ matcher, hooks });

  it("go by the matcher and by 'if' in Claude Code", async () => {
    const hooks = {
      PreToolUse: [
        group('Bash', command('any'), command('push', { if: 'Bash(git push *)' })),
        group('mcp__db__.*', command('db')),
      ],
      PostToolUse: [group('Edit|Write', command('format'))],
      Stop: [group('', command('stop'))],
    };
    const calls = ['run ls', 'run make && git push', 'write a.ts', 'call db/add', 'read a.ts'];
    expect(await fired('claude', claude({}, { hooks }), ...calls)).toEqual(['any', 'any push', 'format', 'db', '']);
    expect(await fired('claude', claude({}, { hooks, disableAllHooks: true }), 'run ls')).toEqual(['']);
  });

  it.each([
    [
      'codex',
      '.codex/hooks.json',
      { hooks: { PreToolUse: [group('Edit', command('b')), group('Bash', command('a'))] } },
    ],
    [
      'gemini',
      '.gemini/settings.json',
      { hooks: { BeforeTool: [group('replace', command('b')), group('shell', command('a'))] } },
    ],
    [
      'copilot',
      '.github/hooks/a.json',
      {
        version: 1,
        hooks: { preToolUse: [command('a', { matcher: 'bash' })], PostToolUse: [group('Write', command('b'))] },
      },
    ],
    [
      'cursor',
      '.cursor/hooks.json',
      {
        version: 1,
        hooks: {
          beforeShellExecution: [command('a', { matcher: '^git' }), command('c', { matcher: 'rm' })],
          afterFileEdit: [command('b')],
        },
      },
    ],
  ])('go by the names of the tools in %s', async (tool, path, content) => {
    expect(await fired(tool, { [path]: content }, 'run git push', 'write a.ts')).toEqual(['a', 'b']);
  });
});
