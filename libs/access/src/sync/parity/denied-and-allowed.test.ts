import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './denied-and-allowed';

const tester = testerFor(rule);
const CLAUDE = '.claude/settings.json';
const claude = (permissions) => ({ [CLAUDE]: { permissions } });
const opencode = (permission) => ({ 'opencode.json': { permission } });
const team = (...files) => ({ files: Object.assign({ 'agentlint.json': { sync: {} } }, ...files) });
const PUSH = claude({ deny: ['Bash(git push *)'] });
const DB = { '.mcp.json': { mcpServers: { db: { command: 'db-mcp' } } } };

it('reports a deny once, with every tool that allows the call', async () => {
  const codex = { '.codex/rules/git.rules': 'prefix_rule(pattern = ["git"], decision = "allow")\n' };
  expect(await tester.findings(team(PUSH, codex, opencode({ bash: 'allow' })))).toMatchObject([
    {
      file: CLAUDE,
      line: 4,
      message: "Claude Code denies 'run git push' here, but Codex and OpenCode allow it without asking",
      help: expect.stringContaining("'bash: allow' in opencode.json"),
    },
  ]);
});

it.each([
  ['run git push origin docs', CLAUDE, PUSH, opencode({ bash: { 'git push origin docs': 'allow' } })],
  ['read .env', CLAUDE, claude({ deny: ['Read(./.env)'] }), opencode({ read: 'allow' })],
  ['write README.md', 'opencode.json', claude({ allow: ['Edit(**)'] }), opencode({ edit: 'deny' })],
  ['fetch https://a.example/', CLAUDE, claude({ deny: ['WebFetch(domain:a.example)'] }), opencode('allow')],
  ['call db/drop_all', CLAUDE, { ...DB, ...claude({ deny: ['mcp__db__drop_all'] }) }, opencode({ 'db_*': 'allow' })],
  ['call db/drop', 'opencode.json', { ...DB, ...claude({ allow: ['mcp__db'] }) }, opencode({ db_drop: 'deny' })],
])('finds %s, denied in %s', async (call, file, ...files) => {
  expect(await tester.findings(team(...files))).toMatchObject([
    { file, message: expect.stringContaining(`'${call}'`) },
  ]);
});

it.each([
  ['asks', opencode({ bash: 'ask' })],
  ['leaves it to its default', opencode({ edit: 'allow' })],
  ['allows only other commands', opencode({ bash: { 'git status': 'allow' } })],
  ['is not in use', { ...opencode({ bash: 'allow' }), 'agentlint.json': { sync: {}, platforms: ['claude'] } }],
  ['is not to be kept in step', { ...opencode({ bash: 'allow' }), 'agentlint.json': {} }],
])('is silent where the other tool %s', async (_, files) => {
  expect(await tester.findings(team(PUSH, files))).toEqual([]);
});

it('takes no rule of a file that the tool drops for a deny', async () => {
  const dropped = { [CLAUDE]: { ...PUSH[CLAUDE], cleanupPeriodDays: 'ten' } };
  expect(await tester.findings(team(dropped, opencode({ bash: 'allow' })))).toEqual([]);
});
