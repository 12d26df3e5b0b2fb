import { createHash } from 'node:crypto';
import { FAKE_TOKEN, testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './secret';

const tester = testerFor(rule);

it.each(['CLAUDE.md', '.claude/hooks/notify.sh', '.codex/config.toml', '.mcp.json'])(
  'finds a token in %s, and does not repeat it',
  async (path) => {
    const findings = await tester.findings({ files: { [path]: `token = "${FAKE_TOKEN}"\n` } });
    expect(findings).toMatchObject([{ severity: 'error', column: 10, endColumn: 10 + FAKE_TOKEN.length }]);
    expect(JSON.stringify(findings)).not.toContain(FAKE_TOKEN.slice(4, 14));
  },
);

it("advises the tool's own form of variable", async () => {
  const [finding] = await tester.findings({ files: { 'opencode.json': { username: FAKE_TOKEN } } });
  expect(finding.help).toContain('{env:NAME}');
});

it("accepts placeholders and references, and leaves files that are not a tool's alone", async () => {
  const files = { 'CLAUDE.md': 'export API_KEY=YOUR_API_KEY\nexport TOKEN=${GITHUB_TOKEN}\n', 'README.md': FAKE_TOKEN };
  expect(await tester.findings({ files })).toEqual([]);
});

it('takes a salted hash for no password', async () => {
  const hex = (seed) => createHash('sha256').update(seed).digest('hex');
  const query = (value) => ({ files: { 'AGENTS.md': `WHERE password = '${value}'\n` } });
  expect(await tester.messages(query(`${hex('salt').slice(0, 32)}:${hex('a')}${hex('b')}`))).toEqual([]);
  expect(await tester.messages(query(hex('a').slice(0, 32)))).toHaveLength(1);
});

it('takes a textbook UUID for no token', async () => {
  expect(await tester.messages({ files: { 'AGENTS.md': 'token: 550e8400-e29b-41d4-a716-446655440000\n' } })).toEqual(
    [],
  );
});
