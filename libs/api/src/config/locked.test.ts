import { FAKE_TOKEN } from '@agentlint/testing';
import { describe, expect, it } from 'vitest';
import { formatFiles, lint, withTree } from '../index';

const LEAK = `# Cart\n\nUse ${FAKE_TOKEN}.\n\n@gone.md\n`;
const run = (files) => withTree({ files }, (cwd) => lint({ cwd, workers: 0 }));
const found = async (files) => {
  const { findings, failures } = await run(files);
  expect(failures).toBeUndefined();
  return findings.map(({ rule, severity }) => `${rule} ${severity}`);
};
const LOCKED = { 'agentlint.json': { locked: ['security'] }, 'cart/docs/CLAUDE.md': LEAK };

describe('locked', () => {
  it.each([
    ['cart/agentlint.json', { rules: { 'security/secret': 'info', imports: 'off' } }],
    [
      'cart/agentlint.json',
      { locked: [], overrides: [{ files: ['docs'], rules: { security: 'off', imports: 'off' } }] },
    ],
    ['cart/agentlint.json', { ignore: ['docs'] }],
    ['cart/.agentlintignore', 'CLAUDE.md\n'],
    ['cart/.claudelintignore', 'docs/\n'],
    ['cart/.nxignore', 'CLAUDE.md\n'],
    ['cart/.nxignore', 'docs/\n'],
  ])('holds against %s with %j, which still counts for other rules', async (file, content) => {
    expect(await found({ ...LOCKED, [file]: content })).toEqual(['security/secret error']);
    expect(await found({ ...LOCKED, 'agentlint.json': {}, [file]: content })).not.toContain('security/secret error');
  });

  it('holds against a comment and a nested suppression, and says so', async () => {
    const { findings } = await run({
      ...LOCKED,
      'cart/docs/CLAUDE.md': `<!-- agentlint-disable-file security -->\n${LEAK}`,
      'cart/agentlint.json': {
        rules: { imports: 'off' },
        suppress: [{ file: 'docs/CLAUDE.md', rule: 'security', reason: 'Ours.' }],
      },
    });
    expect(findings.map(({ message }) => message)).toEqual([
      "'agentlint.json' suppresses 'security', but a config above locks it",
      "'security/secret' is locked, so no comment suppresses it",
      expect.stringContaining('token'),
    ]);
  });

  it.each([
    [{ 'agentlint.json': { locked: ['security'], ignore: ['cart'] } }],
    [{ 'agentlint.json': { locked: ['security'], overrides: [{ files: ['cart'], rules: { security: 'off' } }] } }],
    [
      {
        'agentlint.json': {
          locked: ['security'],
          suppress: [{ file: 'cart/docs/CLAUDE.md', rule: 'security', reason: 'Revoked.' }],
        },
      },
    ],
    [{ '.agentlintignore': 'cart\n', 'cart/.agentlintignore': 'docs\n' }],
    [{ '.nxignore': 'docs\n' }],
    [{ '.gitignore': 'CLAUDE.md\n', 'cart/.nxignore': 'docs\n' }],
  ])('leaves exceptions to the folder that locks: %j', async (files) => {
    expect(await found({ ...LOCKED, ...files })).not.toContain('security/secret error');
  });

  it('lets a nested config raise a rule, and keeps the strict level', async () => {
    const files = (root, nested) => ({
      'agentlint.json': { locked: ['mcp'], ...root },
      'cart/agentlint.json': nested,
      'cart/.mcp.json': {
        mcpServers: { a: { type: 'http', url: 'http://example.com/mcp' }, b: { command: 'b', colour: 1 } },
      },
    });
    expect(await found(files({}, { rules: { 'mcp/plain-http': 'error' } }))).toContain('mcp/plain-http error');
    expect(await found(files({ preset: 'strict' }, { preset: 'recommended' }))).toContain('mcp/unknown-field error');
  });

  it('does not have an ignored file formatted', () =>
    withTree(
      { files: { ...LOCKED, 'cart/docs/CLAUDE.md': '#  Cart\n', 'cart/.agentlintignore': 'docs\n' } },
      async (cwd) => {
        expect(JSON.stringify(await formatFiles({ cwd }))).not.toContain('CLAUDE.md');
      },
    ));
});

describe('suppress', () => {
  const plain = (name) => ({ type: 'http', url: `http://${name}.example.com/mcp` });
  const entry = { file: '.mcp.json', rule: 'mcp/plain-http', at: '/mcpServers/a~1b', reason: 'Inside the VPN.' };
  const messages = async (suppressed, files) => {
    const servers = { '.mcp.json': { mcpServers: { 'a/b': plain('old'), fresh: plain('fresh') } } };
    const { findings } = await run({ ...(files ?? servers), 'agentlint.json': { suppress: [suppressed] } });
    return findings.filter(({ rule }) => /plain-http|suppression/.test(rule)).map(({ message }) => message);
  };

  it('hides the finding under one key', async () => {
    expect(await messages(entry)).toEqual([expect.stringContaining('fresh.example.com')]);
  });

  it('keeps to one TOML table, though its parts lie apart', async () => {
    const table = (name) => `[mcp_servers.${name}]\nurl = "http://${name}.example.com"\n`;
    const files = { '.codex/config.toml': `${table('old')}${table('fresh')}[mcp_servers.old.http_headers]\na = "b"\n` };
    expect(await messages({ ...entry, file: '.codex/config.toml', at: '/mcp_servers/old' }, files)).toEqual([
      expect.stringContaining('fresh.example.com'),
    ]);
  });

  it('reports an entry that hides nothing', async () => {
    expect(await messages({ ...entry, at: '/mcpServers/gone' })).toContain(
      "'agentlint.json' suppresses 'mcp/plain-http' at '/mcpServers/gone', but this file has no such key",
    );
  });
});

it.each([
  [{ locked: ['securty'] }, "Did you mean 'security'?"],
  [{ suppress: [{ file: 'a', rule: 'mcp/plain-htp', reason: 'x' }] }, "Did you mean 'mcp/plain-http'?"],
  [{ suppress: [{ file: 'a', rule: 'mcp' }] }, "needs 'reason'"],
  [{ suppress: [{ file: 'a', rule: 'mcp', at: 'mcpServers.a', reason: 'x' }] }, 'a JSON Pointer'],
])('refuses %j', async (config, message) => {
  expect((await run({ 'agentlint.json': config })).failures).toMatchObject([
    { message: expect.stringContaining(message) },
  ]);
});
