import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { lint, withTree } from './index';
import * as library from './library';

// A module under `plugins` is loaded by Node, which would find the built package and not these sources.
beforeAll(() => vi.stubGlobal('agentlint', library));
afterAll(() => vi.unstubAllGlobals());

const run = (source, files) =>
  withTree({ files: { 'agentlint.json': { plugins: ['./house.cjs'] }, 'house.cjs': source, ...files } }, (cwd) =>
    lint({ cwd, select: ['house'], workers: 0 }),
  );
const listing = (name, kind) => `exports.rules = [{
  id: 'house/list', severity: 'info', kinds: ['${kind}'], references: { items: agentlint.references.${name} },
  check({ file, references, report }) {
    for (const { start, end, ...item } of references.items) report({ start, end, message: JSON.stringify([file.text.slice(start, end), item]) });
  },
}];`;
const listed = async (name, kind, files) =>
  (await run(listing(name, kind), files)).findings.map(({ message }) => JSON.parse(message));
const hooks = (...commands) => ({
  '.claude/settings.json': { hooks: { Stop: [{ hooks: commands.map((command) => ({ type: 'command', command })) }] } },
});

it('lists the scripts that hooks start', async () => {
  const files = { ...hooks('node tools/a.js', './gone.sh', './made/b.sh'), 'tools/a.js': '', '.gitignore': 'made\n' };
  expect(await listed('hookScripts', 'claude-settings', files)).toEqual([
    ['tools/a.js', { event: 'Stop', path: 'tools/a.js', found: true, interpreter: 'node' }],
    ['./gone.sh', { event: 'Stop', path: 'gone.sh', found: false }],
  ]);
});

it('lists the files that imports load, at the import that leads to them', async () => {
  const files = { 'CLAUDE.md': '@docs/a.md\n\n@docs/gone.md\n', 'docs/a.md': '@b.md\n', 'docs/b.md': '# B\n' };
  expect(await listed('imports', 'claude-md', files)).toEqual([
    ['@docs/a.md', { path: 'docs/a.md', depth: 1 }],
    ['@docs/a.md', { path: 'docs/b.md', depth: 2 }],
  ]);
});

it('lists stale paths', async () => {
  const files = { 'AGENTS.md': '# A\n\nPrices are in `src/price.js`.\n', 'src/price.ts': '' };
  expect(await listed('stalePaths', 'agents-md', files)).toEqual([
    ['src/price.js', { written: 'src/price.js', nearest: 'src/price.ts' }],
  ]);
});

it('gives the model and the verdicts of each tool in use', async () => {
  const source = `exports.rules = [{ id: 'house/x', severity: 'info', kinds: ['agents-md'], references: { tools: agentlint.references.harness },
    check({ references, report }) {
      for (const { name, servers, can } of references.tools)
        report({ start: 0, end: 1, message: [name, servers.map((one) => one.url), can('read .env').verdict, can('read a').verdict].join() });
    } }];`;
  const { findings } = await run(source, {
    '.mcp.json': { mcpServers: { docs: { type: 'http', url: 'https://example.com/mcp' } } },
    'api/AGENTS.md': '# Api\n',
    'api/.claude/settings.json': { permissions: { deny: ['Read(.env)'] } },
  });
  expect(findings.map(({ message }) => message)).toEqual(['Claude Code,https://example.com/mcp,deny,default']);
});

it('refuses the model to a module that does not name it, whose task would not hash it', async () => {
  const { failures } = await run(listing('x', 'agents-md').replace('references.x', "references['har' + 'ness']"), {});
  expect(failures).toMatchObject([{ message: expect.stringContaining("as 'references.harness'") }]);
});

it('refuses a reference for a kind whose task would not hash it', async () => {
  const { failures } = await run(listing('imports', 'claude-settings'), {});
  expect(failures).toMatchObject([{ message: expect.stringContaining('references of claude-settings files') }]);
});

it('runs the example of the manual', async () => {
  const [, example] = /^```js\n\/\/ tools\/hook-rules\.cjs.*\n([^]*?)^```/m.exec(
    fs.readFileSync('docs/library.md', 'utf8'),
  );
  const { findings } = await run(
    example.replace("require('agentlint')", 'agentlint'),
    hooks('./tools/a.sh', './.claude/hooks/b.sh'),
  );
  expect(findings.map(({ message }) => message)).toEqual(["'tools/a.sh' is outside .claude/hooks"]);
});

describe('a rule that imports another copy of the package', () => {
  let other;
  beforeAll(async () => {
    vi.resetModules();
    vi.stubGlobal('other', (other = await import('./library')));
  }, 60_000);
  const files = { 'CLAUDE.md': '@a.md\n', 'a.md': '# A\n' };

  it('gets its references', async () => {
    expect(other.references.imports).not.toBe(library.references.imports);
    const { findings, failures } = await run(listing('imports', 'claude-md').replace('agentlint.', 'other.'), files);
    expect([findings.length, failures]).toEqual([1, undefined]);
  });

  it('can throw its InputError', async () => {
    const source = `exports.rules = [{ id: 'house/x', severity: 'info', kinds: ['claude-md'],
      check() { throw new other.InputError({ message: 'no word list' }); } }];`;
    expect((await run(source, files)).failures).toEqual([{ message: 'no word list' }]);
  });
});
