import { concerns, lint, openSession } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const SERVERS = { '.mcp.json': { mcpServers: { docs: { type: 'local', command: 'docs', env: { A: '$REGION' } } } } };
const COPILOT = { '.github/copilot-instructions.md': 'Be brief.\n' };
const FOR_CLAUDE = ['mcp/unknown-type', 'mcp/unexpanded-variable'];

const findings = (files) => withTree({ files }, async (cwd) => (await lint({ cwd, select: ['mcp'] })).findings);

it.each([
  ['no tool', {}, FOR_CLAUDE],
  ['both tools', { ...COPILOT, '.claude/settings.json': {} }, FOR_CLAUDE],
  ["the other tool's plugin", { '.github/plugin/plugin.json': { name: 'kit' } }, []],
  ['only the other tool', COPILOT, []],
  ["only the other tool's hooks", { '.github/hooks/commit-msg': 'true\n', '.github/hooks/guard.json': {} }, []],
  ["only the other tool's language servers", { '.github/lsp.json': {} }, []],
  ["only git's hooks", { '.github/hooks/commit-msg': 'true\n' }, FOR_CLAUDE],
  ['only the other tool, by the config', { 'agentlint.json': { platforms: ['copilot'] } }, []],
])('judges a shared file for a team that shows %s', async (_, signs, rules) => {
  expect((await findings({ ...SERVERS, ...signs })).map(({ rule }) => rule)).toEqual(rules);
});

it('names the tool in use', async () => {
  const files = { ...COPILOT, '.mcp.json': { mcpServers: { docs: { command: 'docs', tools: '*' } } } };
  expect(await findings(files)).toMatchObject([{ message: expect.stringContaining('so Copilot does not start') }]);
});

it('asks which tools are in use only where they would disagree', async () => {
  const dependsOnSigns = (files) =>
    withTree({ files }, async (root) => {
      const session = openSession({ root, record: true });
      const { footprint } = await session.trace(session.discover({ folders: ['api'] }).subjects);
      return concerns(footprint, '.github/copilot-instructions.md');
    });
  expect(await dependsOnSigns({ 'api/.mcp.json': SERVERS['.mcp.json'] })).toBe(true);
  const plain = {
    docs: { command: 'npx', args: ['docs'], env: { A: '${A}' } },
    web: { type: 'http', url: 'https://a.io' },
  };
  expect(await dependsOnSigns({ 'api/.mcp.json': { mcpServers: plain } })).toBe(false);
});
