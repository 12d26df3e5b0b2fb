import { FAKE_TOKEN, withTree } from '@agentlint/testing';
import { agentlint } from '@agentlint/testing/command';
import { expect, it } from 'vitest';

const guard = (command) => ({ PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] });
const FILES = {
  'nx.json': {},
  '.claude/settings.json': { permissions: { deny: ['Bash(git push *)', 'Read(.env)'] }, hooks: guard('./guard.sh') },
  'opencode.json': { permission: { bash: { 'git push *': 'deny', '*': 'allow' } } },
  'api/index.ts': '',
};
const run = (args, files = {}, from = '') =>
  withTree({ files: { ...FILES, ...files } }, (root) =>
    agentlint(root + from, ['can', ...args.map((arg) => arg.replace('ROOT', root))]),
  );
const verdicts = async (args, ...rest) => JSON.parse((await run([...args, '--json'], ...rest)).stdout).verdicts;

it('gives a line for each tool in use, with its rule and hooks', async () => {
  expect((await run(['run', 'git', 'push', 'origin'])).stdout.split('\n')).toEqual([
    'claude    deny   .claude/settings.json:4  Bash(git push *)  (a rule matches)',
    '          hook   .claude/settings.json:13  PreToolUse  ./guard.sh',
    'opencode  allow  opencode.json:5  bash "*": allow  (this is the last rule that matches)',
    '',
  ]);
});

it('takes paths from the current folder, and starts the tools there unless told otherwise', async () => {
  const claude = async (...args) => (await verdicts([...args, '-p', 'claude'], {}, '/api'))[0];
  expect(await claude('read', '.env')).toMatchObject({ verdict: 'default', hooks: [] });
  const denied = { verdict: 'deny', rule: { file: '../.claude/settings.json', line: 5, text: 'Read(.env)' } };
  expect(await claude('read', '.env', '--in', '..')).toMatchObject(denied);
  expect(await claude('read', 'ROOT/api/.env', '--in', '..')).toMatchObject(denied);
});

it('says so when a path is not in the folder where the tools start', async () => {
  expect((await run(['read', '.env', '--in', 'api'])).stderr).toContain("ask about 'api/.env'");
  expect((await run(['read', 'api/.env', '--in', 'api'])).stderr).toBe('');
});

const project = (folder, manifests) => ({
  ...Object.fromEntries(Object.entries(manifests).map(([name, content]) => [`${folder}/${name}.json`, content])),
  [`${folder}/.claude/settings.json`]: { permissions: { ask: ['Bash(make *)'] } },
});

it.each([
  ['shop', { project: { name: 'shop' }, package: { name: 'other' } }],
  ['shop', { package: { name: 'other', nx: { name: 'shop' } } }],
  ['@acme/shop', { package: { name: '@acme/shop' } }],
  ['shop', { package: { name: '@acme/shop' } }],
  ['store', { project: {} }],
])('starts the tools in the project named %s by %j', async (name, manifests) => {
  const files = { ...project('apps/store', manifests), ...project('fixtures/store', manifests) };
  const [{ rule }] = await verdicts(['run', 'make all', '--in', name, '-p', 'claude'], files, '/api');
  expect(rule.file).toBe('../apps/store/.claude/settings.json');
});

it("prefers a folder to a project's name, and names a project's folder in its hint", async () => {
  const named = (name) => project('apps/store', { project: { name } });
  expect((await verdicts(['run', 'make all', '--in', 'api'], named('api')))[0].verdict).toBe('default');
  expect((await run(['read', '.env', '--in', 'shop'], named('shop'))).stderr).toContain("ask about 'apps/store/.env'");
});

it.each([
  ['shop', "The projects in 'a' and 'b' are named 'shop'. Give the folder that you mean."],
  ['@a/shpo', "'@a/shpo' does not exist, and no project has that name. Did you mean '@a/shop'?"],
])('does not guess which project %s is', async (name, cause) => {
  const files = { 'a/package.json': { name: '@a/shop' }, 'b/package.json': { name: '@b/shop' } };
  expect(await run(['run', 'ls', '--in', name], files)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(cause),
  });
});

it("shares project names with 'context'", () =>
  withTree({ files: { ...FILES, ...project('apps/store', { project: { name: 'shop' } }) } }, async (root) => {
    const { stdout } = await agentlint(root, ['context', 'shop', '--json']);
    expect(JSON.parse(stdout).contexts[0].directory).toBe('apps/store');
  }));

it("says so where the root's deny does not hold in a package", async () => {
  const [{ verdict, reason }] = await verdicts(['run', 'git push', '--in', 'api', '-p', 'claude']);
  expect([verdict, reason]).toEqual([
    'default',
    "no rule matches; 'Bash(git push *)' would deny, but holds only when it starts in the workspace root",
  ]);
});

it('keeps a word with spaces whole', async () => {
  const files = { '.claude/settings.json': { permissions: { allow: ['Bash(git commit *)'], deny: ['Bash(rm *)'] } } };
  expect((await verdicts(['run', '-p', 'claude', 'git', 'commit', 'a; rm b'], files))[0].verdict).toBe('allow');
});

it('exits 1 unless every verdict is the expected one, which an unknown never is', async () => {
  const outcome = (...args) => run(['run', 'git push', '--expect', 'deny', ...args]);
  expect(await outcome('-p', 'claude')).toMatchObject({ code: 0, stderr: '' });
  expect(await outcome()).toMatchObject({ code: 1, stderr: 'Expected deny, but opencode gives allow.\n' });
  expect(await outcome('-p', 'claude,pi')).toMatchObject({ code: 1, stderr: 'Expected deny, but pi gives unknown.\n' });
});

it('names the mistake for which a file counts for nothing', async () => {
  const files = { '.claude/settings.json': { ...FILES['.claude/settings.json'], cleanupPeriodDays: 'ten' } };
  expect((await run(['run', 'git push', '-p', 'claude'], files)).stdout).toBe(
    'claude  default  no rule matches\n        mistake  .claude/settings.json:21  Claude Code uses none of this file\n',
  );
});

it('prints no secret and no control character', async () => {
  const permissions = { allow: [`Bash(deploy ${FAKE_TOKEN})`] };
  const files = {
    '.claude/settings.json': { permissions, hooks: guard(`notify ${FAKE_TOKEN} \u001B[2J\nclaude deny`) },
  };
  const args = ['run', `deploy ${FAKE_TOKEN}`, '-p', 'claude'];
  const [text, json] = [await run(args, files), await run([...args, '--json'], files)];
  expect(text.stdout).toMatch(/^claude +allow .*\n +hook .*\n$/);
  for (const forbidden of [FAKE_TOKEN, '\u001B']) expect(text.stdout + json.stdout).not.toContain(forbidden);
});

it.each([
  [['sing', 'x'], 'must start with run, read, write, fetch or call'],
  [['read'], 'say what to read'],
  [['read', 'a', 'b'], 'one thing to read at a time'],
  [['fetch', 'example.com'], 'a whole address'],
  [['call', 'docs'], 'a server and its tool'],
  [['run', 'git', 'push', '--force'], 'in quotes'],
  [['run', 'ls', '--in', 'nowhere'], "'nowhere' does not exist"],
  [['run', 'ls', '-p', 'cluade'], "Did you mean 'claude'?"],
])('refuses %j', async (args, cause) => {
  expect(await run(args)).toMatchObject({ code: 2, stdout: '', stderr: expect.stringContaining(cause) });
});
