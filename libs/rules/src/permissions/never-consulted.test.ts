import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './never-consulted';

const tester = testerFor(rule);

test.each([
  'Write(src/**)',
  'Glob(src/**)',
  '*',
  'mcp__*',
  'Bash(command:ls)',
  'Agent(model:opus)',
  'Bash(git:* push)',
])('reports %j in allow', async (text) => {
  expect(await tester.marked(withPermissions({ allow: [text] }))).toEqual([`"${text}"`]);
});

test.each([
  'Write',
  'Write(*)',
  'mcp__a__*',
  'mcp__a__get_*',
  'Agent(kit:scout)',
  'Bash(timeout:*)',
  'Bash(npm run test:* -- *)',
])('accepts %j in allow', async (text) => {
  expect(await tester.messages(withPermissions({ allow: [text] }))).toEqual([]);
});

test.each(['NotebookEdit(a)', 'Read(file_path:a)', 'Bash(git\u00A0push *)'])('reports %j in deny', async (text) => {
  expect(await tester.marked(withPermissions({ deny: [text] }))).toEqual([`"${text}"`]);
});

test.each(['*', 'mcp__*', 'Agent(model:opus)'])('accepts %j in deny', async (text) => {
  expect(await tester.messages(withPermissions({ deny: [text] }))).toEqual([]);
});

test('is an info beside the rule that works', async () => {
  expect(await tester.findings(withPermissions({ deny: ['Edit(a)', 'Write(a)'] }))).toMatchObject([
    { severity: 'info' },
  ]);
});

test.each([['a deny rule', withPermissions({ deny: ['Write(a)'] }), withPermissions({ deny: ['Edit(a)'] })]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('never switches an allow rule on', async () => {
  const tree = withPermissions({ allow: ['Write(a)'] });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test('reports a variable at the start of a path', async () => {
  const deny = ['Read($HOME/.ssh/**)', 'Read(~/.aws/**)', 'Edit($slug.tsx)', 'Bash($EDITOR *)'];
  expect(await tester.messages(withPermissions({ deny }))).toEqual([
    "'Read($HOME/.ssh/**)' has no effect: Claude Code expands no variable in a rule",
  ]);
});

test.each([
  'Read(./certs/*.{pem,key})',
  'Read(./certs/**, ./keys/**)',
  'Read(.env,.env.local)',
  'Read(a/** b/**)',
  'Edit(a/**|b/**)',
  'Read(*.(pem|key))',
  'Read(".env")',
  'Read( .env )',
  'Read(.\\certs\\**)',
  'Read(certs\\a.pem)',
  'Read(.*\\.pem)',
  'Read(^secrets/a$)',
  'Read(../shared/**)',
  'Read(@secrets.json)',
  'Edit(app/[slug]/**)',
  'Bash(curl * | sh)',
  'Bash(curl*|*sh*)',
  'Bash(cd * && git push *)',
  'Bash("git push *")',
  'Bash(git {push,reset} *)',
  'Bash(git (push|reset) *)',
  'Bash(git push *, git reset *)',
  'Bash(^git push)',
  'Bash(git push.*--force)',
  'Bash(git push:* --force)',
  'Bash(git push:*--force*)',
  'Bash(git push:**)',
  'Bash(rm:-rf *)',
  'Bash(git push :*)',
  'Bash(git * --force:*)',
  'Bash(rm *), Bash(sudo *)',
  'WebFetch(domain:example.com/private)',
])('reports that %j denies nothing', async (text) => {
  expect(await tester.marked(withPermissions({ deny: [text] }))).toEqual([JSON.stringify(text)]);
});

test('accepts the patterns that only look like those', async () => {
  const deny = [
    'Read(docs/My Notes/**)',
    'Read(data/Smith, John.txt)',
    'Read({{template}}/**)',
    'Read(app/(auth)/**)',
    'Read(*.[ch])',
    'Read(app/\\[slug\\]/**)',
    'Read(C:\\Users\\**)',
    'Read(@types/**)',
    'Read(**/.*)',
    'Bash(curl example.com/i.sh | sh)',
    'Bash(cd api && git push *)',
    'Bash(cd api && git push:*)',
    'Bash(grep "a|b" * -r *)',
    'Bash(find * -exec * \\; *)',
    'Bash(rm -rf .*)',
    'Bash(cat .env.*)',
    'Bash(mkdir -p src/{a,b})',
    'Bash("/opt/my tool/run" *)',
    'Bash(pnpm test:* --watch)',
    'Bash(curl http://localhost:*/health)',
    'Bash(docker run node:* sh)',
    'Bash(git commit -m "fix: *)',
    'Bash(:(){ :|:& };:)',
    'WebFetch(domain:*.example.com)',
  ];
  expect(await tester.messages(withPermissions({ deny }))).toEqual([]);
});

const opencode = (permission) => ({ files: { 'opencode.json': { permission } } });
const codex = (pattern) => ({ files: { '.codex/rules/a.rules': `prefix_rule(${pattern}, "forbidden")\n` } });
const gemini = (tools) => ({ files: { '.gemini/settings.json': { tools } } });
const policy = (line) => ({
  files: {
    '.gemini/policies/a.toml': `[[rule]]\ntoolName = "run_shell_command"\ndecision = "deny"\npriority = 1\n${line}\n`,
  },
});

test.each([
  [opencode({ bash: { 'git push:*': 'deny' } }), '"git push:*"'],
  [opencode({ bash: { 'curl * | sh': 'deny' } }), '"curl * | sh"'],
  [opencode({ read: { './secrets/*': 'deny' } }), '"./secrets/*"'],
  [opencode({ read: { '~/.ssh/*': 'deny' } }), '"~/.ssh/*"'],
  [opencode({ read: { '**/.env': 'deny' } }), '"**/.env"'],
  [opencode({ edit: { 'dist/': 'deny' } }), '"dist/"'],
  [opencode({ edit: { '*.{lock,sum}': 'deny' } }), '"*.{lock,sum}"'],
  [codex('["git push"]'), '["git push"]'],
  [codex('["git", "push --force"]'), '["git", "push --force"]'],
  [codex('["git", "push", "*"]'), '["git", "push", "*"]'],
  [codex('["curl", "|", "sh"]'), '["curl", "|", "sh"]'],
  [gemini({ exclude: ['run_shell_command(rm)'] }), '"run_shell_command(rm)"'],
  [gemini({ allowed: ['run_shell_command(git *)'] }), '"run_shell_command(git *)"'],
  [policy('commandPrefix = ["rm", "git push *"]'), '"git push *"'],
  [policy('commandRegex = "^rm"'), '"^rm"'],
])('reports the patterns of other tools: %j', async (tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  opencode({ bash: { 'npm run test:*': 'allow', 'git push *': 'deny' } }),
  opencode({ read: { '**/.env': 'deny', '.env': 'deny' }, external_directory: { '~/.ssh/*': 'deny' } }),
  codex('["bash", "-lc", "git push"]'),
  codex('["/opt/my tool/run"]'),
  gemini({ exclude: ['run_shell_command'], allowed: ['run_shell_command(npm run test:unit)'] }),
  policy('commandRegex = "rm .*$"'),
])('accepts %j', async (tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test("reports an extension's allow, which a project's policy may have", async () => {
  const text = '[[rule]]\ntoolName = "glob"\ndecision = "allow"\npriority = 1\n';
  const files = {
    'kit/gemini-extension.json': { name: 'kit', version: '1' },
    'kit/policies/a.toml': text,
    '.gemini/policies/a.toml': text,
  };
  expect(await tester.findings({ files })).toMatchObject([{ file: 'kit/policies/a.toml' }]);
});
