import { withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './overridden-rule';

const tester = testerFor(rule);

test.each([
  [
    'the same rule in its other form',
    withPermissions({ allow: ['Bash(git:*)'], deny: ['Bash(git *)'] }),
    '"Bash(git:*)"',
  ],
  ['a denied tool', withPermissions({ ask: ['Bash(ls)'], deny: ['Bash(*)'] }), '"Bash(ls)"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['an exception', withPermissions({ allow: ['Bash(git *)'], deny: ['Bash(git push *)'] })],
  ['an exact ask, which comes first', withPermissions({ ask: ['Bash(git push)'], deny: ['Bash(git *)'] })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  ['Read(./customers/acme/**)', 'Read(./customers/**)'],
  ['Read(/a/b/*.pem)', 'Read(*.PEM)'],
  ['Edit(src/gen/a.ts)', 'Edit(/src/*)'],
  ['Read(~/.ssh/config)', 'Read(~/.ssh/**)'],
  ['Bash(git push origin docs)', 'Bash(git push:*)'],
  ['Bash(git push origin *)', 'Bash(git push*)'],
  ['mcp__tracker__list', 'mcp__tracker'],
  ['mcp__tracker__*', 'mcp__*'],
  ['WebFetch(domain:api.example.com)', 'WebFetch(domain:*.example.com)'],
])('reports %j inside %j', async (allow, wider) => {
  expect(await tester.marked(withPermissions({ allow: [allow], deny: [wider] }))).toEqual([`"${allow}"`]);
  expect(await tester.marked(withPermissions({ allow: [allow], ask: [wider] }))).toEqual([`"${allow}"`]);
});

test.each([
  ['Read(src/**)', ['Read(src/*.pem)']],
  ['Read(**/*.md)', ['Read(/*.md)']],
  ['Read(.env)', ['Read(/.env)']],
  ['Read(.env.*)', ['Read(.env.?)']],
  ['Read(~/a)', ['Read(a)']],
  ['Read(ok.env)', ['Read(*.env)', 'Read(!ok.env)']],
  ['Bash(git push*)', ['Bash(git push *)']],
  ['Bash(git push *)', ['Bash(git push)']],
  ['Bash(rm -rf dist)', ['Bash(rm * dist:*)']],
  ['mcp__tracker_two__list', ['mcp__tracker']],
])('accepts %j beside %j', async (allow, deny) => {
  expect(await tester.messages(withPermissions({ allow: [allow], deny }))).toEqual([]);
});

const opencode = (permission) => ({ files: { 'opencode.json': { permission } } });
const codex = (...rules) => ({
  files: { '.codex/rules/a.rules': rules.map((rule) => `prefix_rule(${rule})\n`).join('') },
});
const policy = (...rules) => ({
  files: {
    '.gemini/policies/a.toml': rules
      .map(
        ([prefix, decision, priority]) =>
          `[[rule]]\ntoolName = "run_shell_command"\ncommandPrefix = "${prefix}"\ndecision = "${decision}"\npriority = ${priority}\n`,
      )
      .join(''),
  },
});

test.each([
  [opencode({ bash: { 'git push *': 'deny', 'rm *': 'ask', '*': 'allow' } }), '"*"'],
  [opencode({ bash: { 'git push': 'deny', 'git *': 'allow' } }), '"git *"'],
  [opencode({ edit: 'deny', '*': 'allow' }), '"*"'],
  [{ files: { 'opencode.json': { agent: { a: { permission: { read: { 'a/*': 'allow', '*': 'deny' } } } } } } }, '"*"'],
  [{ files: { '.opencode/agents/a.md': '---\npermission:\n  bash:\n    ls: allow\n    "*": deny\n---\n' } }, '"*"'],
  [codex('["git", "status"]', '[["git", "gh"]], "prompt"'), '["git", "status"]'],
  [policy(['git push', 'deny', 10], ['git', 'allow', 20]), '"git push"'],
  [
    {
      files: {
        '.gemini/settings.json': { tools: { allowed: ['run_shell_command(ls)'], exclude: ['run_shell_command'] } },
      },
    },
    '"run_shell_command(ls)"',
  ],
  [withPermissions({ allow: ['Shell(git:status)'], deny: ['Shell(git)'] }, '.cursor/cli.json'), '"Shell(git:status)"'],
])('reports once in other tools: %j', async (tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  opencode({ '*': 'ask', bash: { '*': 'deny', 'git *': 'allow', 'git push *': 'deny' } }),
  opencode({ bash: { 'rm *': 'deny', '*': 'deny' } }),
  opencode({ bash: { 'touch *': 'deny', 'touch ?': 'allow' } }),
  codex('["git"]', '["git", "push"], "forbidden"'),
  codex('["git", ["add", "push"]]', '["git", "push"], "forbidden"'),
  policy(['git push', 'deny', 20], ['git', 'allow', 10], ['gi', 'ask_user', 30]),
  withPermissions({ allow: ['Shell(git)'], deny: ['Shell(git:push*)'] }, '.cursor/cli.json'),
])('accepts %j', async (tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});
