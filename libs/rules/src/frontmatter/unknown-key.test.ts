import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, AGENT_HEADER, agentWith, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './unknown-key';

const tester = testerFor(rule);

it('marks and renames a misspelt key', async () => {
  expect(await tester.marked(agentWith('modle: opus'))).toEqual(['modle']);
  expect(await tester.fixed(agentWith('modle: opus'))).toEqual(agentWith('model: opus').files);
});
it('makes no duplicate and grants nothing', async () => {
  expect(await tester.fixed(agentWith('model: opus\nmodle: opus'))).toEqual({});
  expect(await tester.findings(skillWith('alowed-tools: Bash'))).toMatchObject([{ fixable: false }]);
});
it('is an error for a Gemini agent', async () => {
  expect(await tester.findings(withHeader('.gemini/agents/a.md', `${AGENT_HEADER}\ncolor: red`))).toMatchObject([
    { severity: 'error' },
  ]);
});
it('leaves notes, provider options, listed names and a misspelt required key alone', () =>
  tester.run({
    valid: [
      skillWith('version: 1.0\nauthor: Shop'),
      skillWith('user-invocable: false', '.agents/skills/ship/SKILL.md'),
      withHeader('.opencode/agents/a.md', 'reasoningEffort: high'),
      withHeader(AGENT, 'team: a', { 'agentlint.json': { names: { frontmatterKeys: ['team'] } } }),
      withHeader(AGENT, 'name: a\ndescripton: b'),
    ],
  }));

it.each([
  ['origin: catalogue', 'info'],
  ['agents: [a, b]', 'info'],
  ['agnet: a', 'warning'],
  ['triggers: [ship]', 'info'],
  ['subagent: general-purpose', 'info'],
  ['user_invocable: true', 'info'],
  ['user_invocable: false', 'warning'],
  ['mcp_tools: [search]', 'info'],
])('rates %s as %s', async (line, severity) => {
  expect(await tester.findings(skillWith(line))).toMatchObject([{ severity }]);
});

it.each([
  ['impact: HIGH', 'info'],
  ['file_patterns: ["src/**"]', 'warning'],
])('rates %s in a rule as %s', async (line, severity) => {
  expect(await tester.findings(withHeader('.claude/rules/a.md', line))).toMatchObject([{ severity }]);
});
