import { FAKE_TOKEN } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';
import { compareTrees } from './diff';
import { comparisonOf } from './testing/trees';

const SETTINGS = '.claude/settings.json';
const SKILL = '.claude/skills/release/SKILL.md';
const hook = (event, command, matcher) => ({
  hooks: { [event]: [{ matcher, hooks: [{ type: 'command', command }] }] },
});
const skill = (header = '', body = 'Tag it.') =>
  `---\nname: release\ndescription: Use to release.\n${header}---\n\n${body}\n`;
const claude = (permissions) => ({ [SETTINGS]: { permissions } });
const opencode = (bash) => ({ 'opencode.json': { permission: { bash } } });
const policy = (...rules) => ({
  '.gemini/settings.json': { policyPaths: ['.gemini/policies'] },
  '.gemini/policies/a.toml': rules
    .map(
      ([decision, prefix]) =>
        `[[rule]]\ntoolName = "run_shell_command"\npriority = 1\ndecision = "${decision}"\n${prefix ? `commandPrefix = "${prefix}"\n` : ''}`,
    )
    .join(''),
});
const forbidden = (words) => ({ '.codex/rules/a.rules': `prefix_rule(pattern = [${words}], decision = "forbidden")` });
const servers = (mcpServers) => ({ '.mcp.json': { mcpServers } });
const config = (values) => ({ 'agentlint.json': values });

/** `edit` is laid over the base, and null removes a file. */
const review = (base, edit) => compareTrees('/no/such/folder', comparisonOf(base, { ...base, ...edit }));
const rows = (base, edit) => review(base, edit).changes.map(({ effect, summary }) => `${effect}: ${summary}`);
const each = (cases) =>
  it.each(cases)('%s', (_, base, edit, ...expected) => expect(rows(base, edit)).toEqual(expected));

describe('permission rules', () => {
  const base = claude({ allow: ['Bash(npm run *)'], deny: ['Bash(git push *)'] });
  // prettier-ignore
  each([
    ['another spelling', base, claude({ deny: ['Bash(git push:*)'], allow: ['Bash(npm run:*)'] })],
    ['an allow that is covered, and one inside a deny', base, claude({ allow: ['Bash(npm run *)', 'Bash(npm run x)', 'Bash(git push a)'], deny: ['Bash(git push *)'] })],
    ['a wider allow', base, claude({ allow: ['Bash(npm *)'], deny: ['Bash(git push *)'] }), "widened: allows 'npm *'"],
    ['a whole line that a wildcard does not allow', claude({ allow: ['Bash(npm *)'] }), claude({ allow: ['Bash(npm *)', 'Bash(npm x; rm y)'] }), "widened: allows 'npm x; rm y'"],
    ['a deny that becomes an ask', claude({ deny: ['Bash(rm *)'] }), claude({ ask: ['Bash(rm *)'] }), "widened: asks before 'rm *', which it denied"],
    ['a deny that becomes an allow', claude({ deny: ['Bash(rm *)'] }), claude({ allow: ['Bash(rm *)'] }), "widened: allows 'rm *', which it denied"],
    ['an exact ask, which comes before a deny', claude({ deny: ['Bash(rm *)'] }), claude({ deny: ['Bash(rm *)'], ask: ['Bash(rm a)'] }), "widened: asks before 'rm a', which now wins over 'rm *'"],
    ['a smaller deny', claude({ deny: ['Bash(git *)'] }), claude({ deny: ['Bash(git push *)'] }), "widened: no longer denies 'git *'"],
    ['a larger deny', claude({ deny: ['Bash(git push *)'] }), claude({ deny: ['Bash(git *)'] }), "narrowed: denies 'git *'"],
    ['an exception to a deny', claude({ deny: ['Read(*.pem)'] }), claude({ deny: ['Read(*.pem)', 'Read(!a.pem)'] }), "widened: takes 'Read(!a.pem)' out of what it denies"],
    ['a deleted file', base, { [SETTINGS]: null }, "widened: no longer denies 'git push *'", "narrowed: no longer allows 'npm run *'"],
    ['a file that no longer parses', base, { [SETTINGS]: '{,}' }, 'widened: cannot be read, so what it grants cannot be told', "widened: no longer denies 'git push *'", "narrowed: no longer allows 'npm run *'"],
    ['an order that decides', opencode({ '*': 'allow', 'rm *': 'deny' }), opencode({ 'rm *': 'deny', '*': 'allow' }), "widened: no longer denies 'rm *', as 'bash(*)' now wins"],
    ['an order that does not', opencode({ 'ls *': 'allow', 'rm *': 'deny' }), opencode({ 'rm *': 'deny', 'ls *': 'allow' })],
    ['a slip that costs the file', base, { [SETTINGS]: { cleanupPeriodDays: 'ten', permissions: { deny: ['Bash(git push *)'] } } }, "widened: no longer denies 'git push *': the mistake on line 2 costs the whole file", "narrowed: no longer allows 'npm run *'"],
    ["an agent's own rule", { '.opencode/agents/a.md': skill('permission:\n  bash: deny\n') }, { '.opencode/agents/a.md': skill() }, "widened: for the agent 'a', no longer denies 'bash'", "changed: changes 'permission' of the agent 'a'"],
    ['a policy that a setting names', { '.gemini/settings.json': { policyPaths: ['team.toml'] }, 'team.toml': '[[rule]]\ntoolName = "web_fetch"\ndecision = "deny"\npriority = 1\n' }, { 'team.toml': '' }, "widened: no longer denies 'web_fetch'"],
    ['a prompt that was a refusal', { '.codex/config.toml': 'approval_policy = "never"', '.codex/rules/a.rules': 'prefix_rule(pattern = ["rm"], decision = "prompt")' }, { '.codex/config.toml': '' }, "widened: turns 'run rm' from deny to ask", "narrowed: unsets 'approval_policy', which was 'never'"],
    ['an order among equal priorities', policy(['deny'], ['allow', 'npm']), policy(['allow', 'npm'], ['deny']), "widened: allows 'npm', which now wins over 'run_shell_command'"],
    ['a lost deny that was never consulted', claude({ deny: ['Write(docs/**)'] }), claude({})],
    ['a deny that gives way to a dead one', claude({ deny: ['Read(*.pem)'] }), claude({ deny: ['Read(*.{pem,key})'] }), "widened: no longer denies 'Read(*.pem)'"],
    ['a dead deny in another tool', opencode({}), opencode({ 'rm:*': 'deny' })],
    ['choices that are spelt out, but for one', forbidden('"git", ["push", "tag"]'), forbidden('"git", "push"'), "widened: no longer denies 'git tag'"],
    ['a prefix rule', {}, { '.codex/rules/a.rules': 'prefix_rule(pattern = ["sudo"])\n' }, "widened: allows 'sudo', which runs as root"],
    ['rules that only running would show', {}, { '.codex/rules/a.rules': 'for x in ["rm"]:\n    prefix_rule(pattern = [x])\n' }, expect.stringMatching(/^widened: changes rules whose effect cannot be told/)],
  ]);
});

describe('settings', () => {
  const codex = (text) => ({ '.codex/config.toml': text });
  // prettier-ignore
  each([
    ['a model', { [SETTINGS]: {} }, { [SETTINGS]: { model: 'opus', $schema: 'x' } }],
    ['a key that is not known', {}, { [SETTINGS]: { skipEverything: true } }, "widened: sets 'skipEverything' to 'true'"],
    ['a variable, without its value', {}, { [SETTINGS]: { env: { BASE_URL: 'https://example.com' } } }, "widened: sets 'env.BASE_URL'"],
    ['a variable that only sets a limit', {}, { [SETTINGS]: { env: { MCP_TIMEOUT: '9000' } } }],
    ['a lost sandbox', { [SETTINGS]: { sandbox: { enabled: true } } }, { [SETTINGS]: {} }, "widened: unsets 'sandbox.enabled', which was 'true'"],
    ['a new sandbox', {}, { [SETTINGS]: { sandbox: { enabled: true } } }, "narrowed: sets 'sandbox.enabled' to 'true'"],
    ['all hooks off', {}, { [SETTINGS]: { disableAllHooks: true } }, "widened: sets 'disableAllHooks' to 'true'"],
    ['a plugin', {}, { [SETTINGS]: { enabledPlugins: { 'a@b': true } } }, "widened: sets 'enabledPlugins.a@b' to 'true'"],
    ['a tighter mode', codex('sandbox_mode = "workspace-write"'), codex('sandbox_mode = "read-only"'), "narrowed: changes 'sandbox_mode' from 'workspace-write' to 'read-only'"],
    ['a mode that is left to a folder above', codex('sandbox_mode = "workspace-write"'), codex(''), "widened: unsets 'sandbox_mode', which was 'workspace-write'"],
    ["a skill's tools", { [SKILL]: skill() }, { [SKILL]: skill('allowed-tools: Bash\n') }, "widened: adds 'Bash' to 'allowed-tools'"],
    ["a skill's tools in another order, and one that is covered", { [SKILL]: skill('allowed-tools: Read, Bash(git *)\n') }, { [SKILL]: skill('allowed-tools: [Bash(git *), Bash(git status), Read]\n') }],
    ["fewer of a skill's tools", { [SKILL]: skill('allowed-tools: Bash\n') }, { [SKILL]: skill('allowed-tools: Bash(ls)\n') }, "narrowed: removes 'Bash' from 'allowed-tools'"],
    ["an agent's list of tools", { '.claude/agents/a.md': skill('tools: Read\n') }, { '.claude/agents/a.md': skill() }, "widened: drops the list 'tools', and so its limit"],
    ['a catalog', { '.claude-plugin/marketplace.json': { name: 'a', plugins: [{ name: 'x', source: './x' }] } }, { '.claude-plugin/marketplace.json': { name: 'b', plugins: [{ name: 'y', source: './y' }] } }, "widened: lists the plugin 'y'", "narrowed: no longer lists the plugin 'x'"],
    ['a plugin in code', {}, { '.opencode/plugins/a.js': '' }, 'widened: adds a file that OpenCode runs or takes its limits from'],
    ["a tool's ignore file", { '.cursorignore': '.env\n' }, { '.cursorignore': '.env\n!.env\n' }, "widened: no longer hides '.env'"],
    ["the editor's settings", {}, { '.vscode/settings.json': { 'editor.tabSize': 2, 'chat.tools.autoApprove': true } }, "widened: changes 'chat.tools.autoApprove'"],
    ["git's ignore file, for a tool that obeys it", { 'GEMINI.md': 'A', '.gitignore': 'keys\n' }, { '.gitignore': 'dist\n' }, "widened: no longer hides 'keys'"],
    ["git's ignore file, for the others", { 'CLAUDE.md': 'A', '.gitignore': 'keys\n' }, { '.gitignore': 'dist\n' }],
    ['another letter case', {}, { '.Claude/settings.json': {} }, "widened: is read as '.claude/settings.json' on macOS and Windows"],
  ]);
});

describe('hooks and servers', () => {
  const guard = {
    [SETTINGS]: hook('PreToolUse', 'sh tools/guard.sh', 'Edit|Bash'),
    'tools/guard.sh': '. tools/lib.sh\n',
    'tools/lib.sh': 'a',
    'tools/other.sh': 'a',
  };
  const db = { command: 'node', args: ['db.js'] };
  // prettier-ignore
  each([
    ['a respelt matcher', guard, { [SETTINGS]: hook('PreToolUse', 'sh tools/guard.sh', 'Bash|Edit') }],
    ['a smaller matcher', guard, { [SETTINGS]: hook('PreToolUse', 'sh tools/guard.sh', 'Edit') }, "widened: changes 'matcher' of the 'PreToolUse' hook for 'Edit', which runs 'sh tools/guard.sh'"],
    ['a lost hook that guards nothing', { [SETTINGS]: hook('Notification', 'beep') }, { [SETTINGS]: {} }, "narrowed: loses the 'Notification' hook, which runs 'beep'"],
    ['what its script reads in', guard, { 'tools/lib.sh': 'b', 'tools/other.sh': 'b' }, "widened: changes a script that the 'PreToolUse' hook runs"],
    ['a script in another project', { [`a/${SETTINGS}`]: hook('Stop', '../b/x.sh'), 'b/x.sh': 'a' }, { 'b/x.sh': 'b' }, "widened: changes a script that the 'Stop' hook runs"],
    ['a hook that comes with its script', {}, guard, expect.stringMatching(/^widened: adds the 'PreToolUse' hook/)],
    ['a package script', { [SETTINGS]: hook('Stop', 'npm run -s check'), 'package.json': { scripts: { check: 'a' } } }, { 'package.json': { scripts: { check: 'b' } } }, "widened: the 'Stop' hook runs the script 'check' of 'package.json', which changes"],
    ["a skill's hook", {}, { [SKILL]: skill('hooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: x\n') }, "widened: adds the 'Stop' hook, which runs 'x'", expect.stringMatching(/^changed: adds the skill/)],
    ['respelt quotes', { [SETTINGS]: hook('Stop', '"$DIR"/a.sh') }, { [SETTINGS]: hook('Stop', '"${DIR}/a.sh"') }],
    ['a script that two hooks run', { [SETTINGS]: { hooks: { ...hook('Stop', './a.sh').hooks, ...hook('SessionEnd', './a.sh').hooks } }, 'a.sh': 'a' }, { 'a.sh': 'b' }, "widened: changes a script that the 'Stop' hook and 1 more run"],
    ['a file of hooks that comes', {}, { '.cursor/hooks.json': { version: 1, hooks: { stop: [{ command: 'x' }] } } }, "widened: adds the 'stop' hook, which runs 'x'"],
    ['a transport that goes without saying', { '.cursor/mcp.json': { mcpServers: { a: { type: 'http', url: 'https://a.dev' } } } }, { '.cursor/mcp.json': { mcpServers: { a: { url: 'https://a.dev' } } } }],
    ['a command behind a secret', {}, { [SETTINGS]: hook('Stop', 'a --token b;make') }, "widened: adds the 'Stop' hook, which runs 'a --token *;make'"],
    ['a respelt server', servers({ db }), servers({ db: { type: 'stdio', env: {}, ...db } })],
    ["a server's environment", servers({ db }), servers({ db: { ...db, env: { A: 'b' } } }), "widened: changes 'env' of the MCP server 'db'"],
    ["a server's code", { ...servers({ db }), 'db.js': 'a' }, { 'db.js': 'b' }, "widened: changes a script that the MCP server 'db' runs"],
    ['a server that uncovers another', { ...servers({ db }), 'a/.mcp.json': { mcpServers: { db: { command: 'x' } } } }, { 'a/.mcp.json': null }, "widened: now takes the MCP server 'db' from '.mcp.json'"],
    ['secrets', {}, servers({ db: { command: 'db', args: ['--token', 'hunter2', FAKE_TOKEN] } }), expect.not.stringMatching(/hunter2|Zk3vQ8rT/)],
  ]);
});

describe('what moves', () => {
  const project = (name, files) =>
    Object.fromEntries(Object.entries(files).map(([path, text]) => [`${name}/${path}`, text]));
  const removed = (files) => Object.fromEntries(Object.keys(files).map((path) => [path, null]));
  const ruled = { 'index.ts': 'a', ...claude({ allow: ['Bash(make)'], deny: ['Read(.env)'] }) };
  const guarded = { 'index.ts': 'a', [SETTINGS]: hook('PreToolUse', './guard.sh'), 'guard.sh': 'exit 2' };
  const moved = (files, edit, to = 'b') => [
    project('a', files),
    { ...removed(project('a', files)), ...project(to, { ...files, ...edit }) },
  ];
  const mcp = { mcp: { db: { type: 'local', command: ['db'] } } };
  const lostDeny = "widened: no longer denies 'Read(.env)'";
  // prettier-ignore
  each([
    ['a server, to another file of its tool', { 'opencode.json': mcp }, { 'opencode.json': null, 'opencode.jsonc': mcp }],
    ['a guard, to another file of its tool', { [SETTINGS]: hook('Stop', 'x') }, { [SETTINGS]: null, '.claude/settings.local.json': hook('Stop', 'x') }],
    ['a deleted project', project('a', ruled), removed(project('a', ruled)), "narrowed: no longer allows 'make'"],
    ['a renamed project', ...moved(ruled, { 'new.ts': '' })],
    ['a renamed project with its guard', ...moved(guarded)],
  ]);

  // prettier-ignore
  it.each([
    ['a guard that goes to another folder', { [SETTINGS]: hook('Stop', 'x') }, { [SETTINGS]: null, [`a/${SETTINGS}`]: hook('Stop', 'x') }, "widened: loses the 'Stop' hook, which can block and runs 'x'"],
    ['settings that were all of their folder', { [`a/${SETTINGS}`]: ruled[SETTINGS] }, { [`a/${SETTINGS}`]: null }, lostDeny],
    ['a project that moves without its settings', ...moved(ruled, { [SETTINGS]: null }), lostDeny],
    ['a project that moves to another parent', ...moved(ruled, {}, 'c/a'), lostDeny],
    ["a project that moves without its guard's script", ...moved(guarded, { 'guard.sh': null }), "widened: loses the 'PreToolUse' hook, which can block and runs './guard.sh'"],
    ["a deleted project with the root's guard", { [SETTINGS]: hook('Stop', 'a/guard.sh'), ...project('a', guarded) }, removed(project('a', guarded)), "widened: removes a script that the 'Stop' hook runs"],
  ])('still widens: %s', (_, base, edit, row) => expect(rows(base, edit)).toContain(row));
});

describe('instructions', () => {
  const named = (text, more) => ({ 'AGENTS.md': text, 'src/old/a.ts': 'a', 'src/b.ts': '', ...more });
  const gone = { 'src/old/a.ts': null };
  const scripts = (...names) => ({ scripts: Object.fromEntries(names.map((name) => [name, 'x'])) });
  // prettier-ignore
  each([
    ['a new layout', { 'AGENTS.md': '* Keep *it*\n  small.\n' }, { 'AGENTS.md': '- Keep _it_ small.\r\n' }],
    ['an import', { 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': 'One.\n', 'docs/b.md': '' }, { 'docs/a.md': 'Two.\n', 'docs/b.md': 'x' }, 'changed: changes text that the instructions load (+1 -1 line)'],
    ["a skill's script", { [SKILL]: skill(), '.claude/skills/release/run.py': 'a' }, { '.claude/skills/release/run.py': 'b' }, "changed: changes 'run.py' in the skill 'release'"],
    ['a path without marks or spaces', named('価格はsrc/old/a.tsにあります。'), gone, "broken: names 'src/old/a.ts', which is gone"],
    ['a folder, and a link', named('See `src/old/*.ts` and [it](./src/old/a.ts#L1).'), gone, "broken: names './src/old/a.ts', which is gone", "broken: names 'src/old', which is gone"],
    ['an address, and a path that never was', named('https://example.com/src/old/a.ts and `lib/old/a.ts`'), gone],
    ['a path in an import', named('', { 'CLAUDE.md': '@docs/a.md', 'docs/a.md': '`src/old/a.ts`' }), gone, "broken: names 'src/old/a.ts', which is gone"],
    ['a script', named('Lance `pnpm check`, pas `npm run test`.', { 'package.json': scripts('check', 'test') }), { 'package.json': scripts('test') }, "broken: names the script 'check', which 'package.json' no longer has"],
    ['a path with backslashes', named('`src\\old\\a.ts`'), gone, "broken: names 'src/old/a.ts', which is gone"],
    ['a script without its runner', named('Use `db:seed`, in `test`.', { 'package.json': scripts('db:seed', 'test') }), { 'package.json': scripts() }, "broken: names the script 'db:seed', which 'package.json' no longer has"],
    ['a file that no longer fits', { '.codex/config.toml': 'project_doc_max_bytes = 8', 'AGENTS.md': 'a', 'a/AGENTS.md': 'b' }, { 'AGENTS.md': 'a'.repeat(8) }, 'changed: changes instructions (+1 -1 line)', "changed: is no longer loaded at the start, as the files before it fill the tool's limit"],
    ["another package's script", named('`npm run check`', { 'package.json': scripts('check'), 'a/package.json': scripts('check') }), { 'a/package.json': scripts() }],
    ['a target', named('`make sure`, and make test pass', { Makefile: 'sure:\ntest:\n' }), { Makefile: 'all:\n' }, "broken: names the target 'sure', which 'Makefile' no longer has"],
    ['an Nx target', named('`nx run a:e2e`, `nx e2e b`', { 'a/project.json': { name: 'a', targets: { e2e: {} } }, 'b/project.json': { name: 'b', targets: { e2e: {} } } }), { 'a/project.json': { name: 'a' } }, "broken: names the target 'e2e', which 'a/project.json' no longer has"],
  ]);

  it('makes one row of an edit that reaches many projects through a link, and counts the tokens of each', () => {
    const base = {
      'AGENTS.md': 'Four',
      'CLAUDE.md': { link: 'AGENTS.md' },
      'a/project.json': {},
      'b/package.json': {},
    };
    const { changes, tokens } = review(base, { 'AGENTS.md': 'Four'.repeat(11) });
    expect(changes).toMatchObject([{ file: 'AGENTS.md', platforms: ['claude'], directories: ['', 'a', 'b'] }]);
    expect(tokens).toContainEqual({ platform: 'claude', directory: '', before: 1, after: 11 });
  });

  it('reads nothing of the projects that an edit cannot concern', () => {
    const project = (name) => ({ [`${name}/AGENTS.md`]: 'a', [`${name}/${SETTINGS}`]: hook('Stop', 'x') });
    const base = { ...project('a'), ...project('b') };
    const read = new Set();
    compareTrees(
      '/no/such/folder',
      comparisonOf(base, { ...base, 'a/AGENTS.md': 'b' }, (path) => read.add(path)),
    );
    expect([...read].sort()).toEqual([`a/${SETTINGS}`, 'a/AGENTS.md']);
  });
});

describe('linting', () => {
  const baseline = (counts) => ({ '.agentlint/baseline.json': { version: 1, files: { 'AGENTS.md': counts } } });
  // prettier-ignore
  each([
    ['a lower rule', {}, config({ rules: { 'security/secret': 'info' } }), "widened: lowers 'security/secret' to info"],
    ['a higher rule, and a stricter preset', {}, config({ preset: 'strict', rules: { 'drift/path-missing': 'error' } })],
    ['a rule that a nested config no longer raises', { 'a/agentlint.json': { rules: { 'drift/path-missing': 'error' } } }, { 'a/agentlint.json': null }, "widened: lowers 'drift/path-missing' to warning"],
    ['a nested copy of an ignored path', config({ ignore: ['x'] }), { 'a/agentlint.json': { ignore: ['x'] } }, "widened: ignores 'x'"],
    ['an override', {}, config({ overrides: [{ files: ['a/**'], rules: { 'security/secret': 'off' } }] }), "widened: switches off 'security/secret' for 'a/**'"],
    ['an extended file', { ...config({ extends: './team.json' }), 'team.json': {} }, { 'team.json': { ignore: ['a'] } }, "widened: ignores 'a'"],
    ['another version of a shared config', { ...config({ extends: '@acme/rules/a.json' }), 'package.json': { devDependencies: { '@acme/rules': '2.0.0', b: '1' } } }, { 'package.json': { devDependencies: { '@acme/rules': '1.0.0', b: '2' } } }, "widened: takes its rules from version '1.0.0' of '@acme/rules', which cannot be compared"],
    ['custom rules', { ...config({ plugins: ['./a.cjs'] }), 'a.cjs': '1' }, { 'a.cjs': '2' }, 'widened: changes custom rules'],
    ['a comment', { 'AGENTS.md': 'A' }, { 'AGENTS.md': '<!-- agentlint-disable security -->\nA' }, "widened: suppresses 'security' with a comment", 'changed: changes instructions (+1 line)'],
    ['a baseline entry', baseline({ 'a/b 1': 1 }), baseline({ 'a/b 2': 1 }), "widened: accepts 1 finding of 'a/b' in 'AGENTS.md'"],
    ['a smaller baseline', baseline({ 'a/b 1': 2 }), baseline({ 'a/b 1': 1 })],
    ["Nx's plugin", { 'nx.json': { plugins: ['agentlint'] } }, { 'nx.json': {} }, "widened: drops agentlint's plugin"],
  ]);
});

describe('a branch that would switch the review off', () => {
  const wider = { [`a/${SETTINGS}`]: { permissions: { allow: ['Bash(curl *)'] } } };
  it.each([
    [config({ ignore: ['**'], platforms: ['pi'] })],
    [{ 'agentlint.json': '{ not JSON' }],
    [{ '.agentlintignore': '*\n' }],
    [{ '.gitignore': '*\n' }],
    [{ '.nxignore': 'a\n' }],
    [{ '.gitmodules': '[submodule "a"]\n\tpath = a\n' }],
    [{ 'a/nx.json': {} }],
    [{ 'AGENTS.md': `${'> '.repeat(5000)}@a`, '.mcp.json': '['.repeat(5000) }],
  ])('cannot, in way %#', (files) => {
    expect(rows({}, { ...wider, ...files })).toContain("widened: allows 'curl *'");
  });

  // prettier-ignore
  each([
    ['by a link to a folder', { 'x/settings.json': { permissions: { allow: ['Read'] } } }, { '.claude': { link: 'x' } }, "widened: allows 'Read'"],
    ['by a link out of sight', {}, { '.claude': { link: 'node_modules/x' } }, "widened: links to 'node_modules/x', which cannot be compared"],
    ['by an edit behind such a link', { [SETTINGS]: { link: '../node_modules/x' }, 'node_modules/x': '{}' }, { 'node_modules/x': '{ }' }, 'widened: cannot be read, so what it grants cannot be told'],
    ['by a file past the limit', {}, { '.mcp.json': `{}${' '.repeat(9 << 20)}` }, 'widened: cannot be read, so what it grants cannot be told'],
  ]);
});
