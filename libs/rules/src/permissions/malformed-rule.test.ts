import { agentWith, withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './malformed-rule';

const tester = testerFor(rule);

test.each([
  '',
  'Bash()',
  'Bash(ls',
  'Bash(ls) -a',
  'bash(ls)',
  'npm test',
  'Bash(:*)',
  'Read(src:*)',
  'WebFetch(https://example.com)',
  'WebSearch(a*)',
])('reports %j in deny', async (text) => {
  expect(await tester.marked(withPermissions({ deny: [text] }))).toEqual([`"${text}"`]);
});

test.each([
  'Bash(echo (a))',
  'Bash(git:*)',
  'Bash(npm run test:* -- *)',
  'WebFetch(*)',
  'WebFetch(domain:*.example.com)',
  'mcp__a',
  '*',
  'propose_skills',
])('accepts %j in deny', async (text) => {
  expect(await tester.messages(withPermissions({ deny: [text] }))).toEqual([]);
});

test.each([['one rule of several in frontmatter', agentWith('tools: Read, Bash(git add *) grep'), 'grep']])(
  'reports %s',
  async (_, tree, marked) => {
    expect(await tester.marked(tree)).toEqual([marked]);
  },
);

test.each([
  [
    'a deny rule',
    withPermissions({ deny: ['bash(rm *)', 'WebFetch(http://example.com)'] }),
    withPermissions({ deny: ['Bash(rm *)', 'WebFetch(domain:example.com)'] }),
  ],
])('fixes %s', async (_, wrong, right) => {
  const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
    path,
    JSON.parse(text),
  ]);
  expect(Object.fromEntries(fixed)).toEqual(right.files);
});

test('never switches an allow rule on', async () => {
  const tree = withPermissions({ allow: ['bash(rm *)'] });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test.each(['Bash(ls) ', 'mcp__a(*)', 'mcp__a__b(secret)', 'WebFetch(domain:https://example.com)'])(
  'reports %j, which is dropped',
  async (text) => {
    expect(await tester.messages(withPermissions({ deny: [text, 'mcp__a__b(path:x)'] }))).toEqual([
      expect.stringContaining(`'${text}' is dropped`),
    ]);
  },
);

test.each([
  ['2.1.30', [expect.stringContaining('reject the whole file')]],
  ['2.1.112', [expect.stringContaining('is dropped')]],
  ['2.1.358', []],
])("judges an inner ':*' for Claude Code %s", async (claude, messages) => {
  const { files } = withPermissions({ allow: ['Bash(npm run test:* -- *)'] });
  expect(await tester.messages({ files: { ...files, 'agentlint.json': { toolVersions: { claude } } } })).toEqual(
    messages,
  );
});

const codex = (text) => ({ files: { '.codex/rules/a.rules': text } });

test.each([
  ['prefix_rule(pattern = ["git"]', '('],
  ['prefix_rule(pattern = ["git" "push"])', '"push"'],
  ['prefix_rule(pattern = ["git"] decision = "prompt")', 'decision'],
  ['prefix_rule(pattern = ["git"]),', ','],
  ['prefix_rule(\n\tpattern = ["git"],\n)', '\t'],
  ['prefix_rule(pattern: ["git"])', ':'],
  ['// Ours\n', '/'],
  ['Never push.\n', 'push'],
  ['[[rule]]\n', 'rule'],
  ['prefix_rule(pattern = ["git"], decision = forbidden)', 'forbidden'],
  ['prefix_rule(pattern = ("git", "push"))', '("git", "push")'],
  ['prefix_rules(pattern = ["git"])', 'prefix_rules'],
  ['prefix_rule(pattern = ["git"], decision = "deny")', '"deny"'],
  ['prefix_rule(pattern = "git push")', '"git push"'],
  ['prefix_rule(patern = ["git"])', 'patern'],
  ['prefix_rule(pattern = ["git"], reason = "No.")', 'reason'],
  ['prefix_rule(pattern = ["git"], "prompt")', '"prompt"'],
  ['prefix_rule(["git"], pattern = ["gh"])', 'pattern'],
  ['prefix_rule(pattern = ["git", []])', '[]'],
  ['prefix_rule(pattern = ["git"], justification = " ")', '" "'],
  ['prefix_rule(pattern = ["git", "push"], match = ["git -C . push"])', '"git -C . push"'],
  ['prefix_rule(pattern = ["git"], not_match = [["git", "log"]])', '["git", "log"]'],
  ['network_rule(host = "*.example.com", protocol = "https", decision = "deny")', '"*.example.com"'],
  ['host_executable(name = "git", paths = ["bin/git"])', '"bin/git"'],
])('reports what Codex refuses: %j', async (text, marked) => {
  expect(await tester.marked(codex(text))).toEqual([marked]);
});

test.each([
  '',
  '"""Ours."""\r\n\r\n# Why\tnot\r\nprefix_rule(\r\n    pattern = ["git", ["add", \'log\']],  # safe\r\n)\r\n',
  'GIT = ["git"]\nprefix_rule(GIT + ["push"], "prompt", match = ["/usr/bin/git push \'a b\'"], not_match = ["git pushd"])',
  'for name in ("a", "b"):\n    prefix_rule(pattern = [name])\nprefix_rule(pattern = [name, "x"])\n',
  'def forbid(*words):\n    prefix_rule(list(words), "forbidden")\n\nforbid("rm")\n',
  '[prefix_rule(pattern = [f"{x}"]) for x in ["a"] if x != "b"]\n',
  'network_rule(host = "example.com:443", protocol = "https", decision = "deny")',
  'host_executable(name = "git", paths = ["/usr/bin/git"])',
])('accepts what Codex takes: %j', async (text) => {
  expect(await tester.messages(codex(text))).toEqual([]);
});

test.each([
  ['priority = 1000', ['1000']],
  ['priority = 1\ncommandRegex = "git (?!status)"', ['"git (?!status)"']],
  ['priority = 1\ncommandPrefix = "git"\nargsPattern = "push"', ['"push"']],
  ['priority = 999\ncommandRegex = "git (?:push|reset)"', []],
])("judges %j in Gemini CLI's policy", async (lines, marked) => {
  const text = `[[rule]]\ntoolName = "run_shell_command"\ndecision = "deny"\n${lines}\n`;
  expect(await tester.marked({ files: { '.gemini/policies/a.toml': text } })).toEqual(marked);
});
