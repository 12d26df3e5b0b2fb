import { agentWith, withPermissions } from '@agentlint/harness/permissions/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-tool';

const tester = testerFor(rule);

test.each(['Shell(ls)', 'Web_Fetch', 'mcp_tracker'])('reports %j in deny', async (text) => {
  expect(await tester.marked(withPermissions({ deny: [text] }))).toEqual([`"${text}"`]);
});

test.each(['Task', 'Skill(a *)', 'mcp__a__b', 'Task*', 'MultiEdit(a)'])('accepts %j in deny', async (text) => {
  expect(await tester.messages(withPermissions({ deny: [text] }))).toEqual([]);
});

test.each([
  ['a skill', agentWith('allowed-tools: [Read, Gerp]', '.claude/skills/a/SKILL.md'), 'Gerp'],
  ["Claude Code's name in Gemini", agentWith('tools: [read_file, Bash]', '.gemini/agents/a.md'), 'Bash'],
  ['a slip in Copilot', agentWith('tools: [Read, serach, github/*]', '.github/agents/a.agent.md'), 'serach'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['agents named in parentheses', agentWith('tools: Agent(worker, kit:scout), Read')],
  ['every tool', agentWith('tools: "*"')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('is an info for a former tool', async () => {
  expect(await tester.findings(agentWith('tools: LS'))).toMatchObject([{ severity: 'info' }]);
});

test.each([['a deny rule', withPermissions({ deny: ['Webfetch'] }), withPermissions({ deny: ['WebFetch'] })]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('never grants a tool', async () => {
  const tree = agentWith('tools: Gerp');
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test.each(['Read', 'deploy', 'mcp__tracker__list', 'run_shell_command(git)'])(
  'is an error for %j, for which Gemini CLI refuses the agent',
  async (name) => {
    const tree = agentWith(`tools: ["${name}", "*", mcp_tracker_*, search_file_content]`, '.gemini/agents/a.md');
    expect(await tester.findings(tree)).toMatchObject([{ severity: 'error' }]);
  },
);

const opencode = (config) => ({ files: { 'opencode.json': config } });

test.each([
  [withPermissions({ deny: [' Bash(rm *)'] }), '" Bash(rm *)"'],
  [withPermissions({ deny: ['mcp_tracker_*'] }), '"mcp_tracker_*"'],
  [{ files: { '.gemini/settings.json': { tools: { exclude: ['Glob', 'GlobTool', 'delete_issue'] } } } }, '"Glob"'],
  [{ files: { '.gemini/policies/a.toml': '[[rule]]\ntoolName = ["shell", "reviewer"]\n' } }, '"shell"'],
  [opencode({ permission: { write: { a: 'deny', b: 'deny' }, 'tracker_*': 'deny', lint: 'deny' } }), '"write"'],
  [{ files: { 'gemini-extension.json': { name: 'kit', version: '1', excludeTools: ['Bash'] } } }, '"Bash"'],
  [opencode({ permission: { 'bash(rm *)': 'deny' } }), '"bash(rm *)"'],
  [opencode({ tools: { Bash: false, write: false } }), '"Bash"'],
  [withPermissions({ allow: [], deny: ['Bash(rm)', 'Shell(rm)'] }, '.cursor/cli.json'), '"Bash(rm)"'],
])('reports only the slip in %j', async (tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test("is an info for OpenCode's 'write' beside an 'edit' that does the same", async () => {
  const severities = async (edit) =>
    (await tester.findings(opencode({ permission: { edit, write: 'deny' } }))).map(({ severity }) => severity);
  expect([await severities('deny'), await severities('ask')]).toEqual([['info'], ['warning']]);
});

test("names the open bracket in Cursor's rule", async () => {
  const tree = withPermissions({ allow: [], deny: ['Shell(rm'] }, '.cursor/cli.json');
  expect(await tester.messages(tree)).toEqual(["'Shell(rm' does not end with ')', so it may restrict nothing"]);
});

test.each([
  ['skills/ship/SKILL.md', 'web_fetch', 'info'],
  ['skills/ship/SKILL.md', 'Gerp', 'warning'],
  ['.claude/skills/ship/SKILL.md', 'web_fetch', 'warning'],
])("rates %s with %s, which may be another tool's, as %s", async (path, name, severity) => {
  const files = { '.claude-plugin/plugin.json': { name: 'kit' }, [path]: `---\nallowed-tools: ${name}\n---\n` };
  expect(await tester.findings({ files })).toMatchObject([{ severity }]);
});
