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
