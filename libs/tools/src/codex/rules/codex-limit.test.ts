import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './codex-limit';

const tester = testerFor(rule);
/** So many lines of 100 bytes each. */
const lines = (count, letter = 'x') => `${letter.repeat(99)}\n`.repeat(count);
const limit = (bytes) => `project_doc_max_bytes = ${bytes}\n`;
const places = async (files) =>
  (await tester.findings({ files })).map(({ file, line, column }) => `${file}:${line}:${column}`);

test('names the line where the cut falls, and the files that spend the rest', async () => {
  const files = { 'AGENTS.md': lines(300), 'api/AGENTS.md': lines(50), 'CLAUDE.md': '@AGENTS.md\n' };
  expect(await places(files)).toEqual(['api/AGENTS.md:28:69']);
  expect(await tester.messages({ files })).toEqual([
    "Codex cuts this file off at line 28, and loads no instructions below it: together with 'AGENTS.md' it is 2,232 bytes over the limit of 32,768",
  ]);
});

test('counts bytes, a byte order mark and CRLF included', async () => {
  const config = { '.codex/config.toml': limit(12) };
  expect(await tester.marked({ files: { ...config, 'AGENTS.md': 'éé\néééé rest\n' } })).toEqual(['é rest']);
  expect(await tester.marked({ files: { ...config, 'AGENTS.md': '\uFEFFone\r\ntwo three\r\n' } })).toEqual(['three']);
});

test('a chain that fits is fine, as are siblings that only pass the limit together', async () => {
  expect(await places({ 'AGENTS.md': lines(200), 'a/AGENTS.md': lines(100), 'b/AGENTS.md': lines(100) })).toEqual([]);
  expect(await places({ 'AGENTS.md': 'x'.repeat(32_768) })).toEqual([]);
  expect(await places({ 'AGENTS.md': `${'x'.repeat(32_768)}\n\n` })).toEqual([]);
  expect(await places({ 'AGENTS.md': '\n'.repeat(40_000), 'a/AGENTS.md': lines(1) })).toEqual([]);
});

test('a root file that is cut has the one finding for all below it', async () => {
  expect(await places({ 'AGENTS.md': lines(400), 'a/AGENTS.md': lines(1), 'b/AGENTS.md': lines(1) })).toEqual([
    'AGENTS.md:328:69',
  ]);
});

test('a file that is dropped whole is reported where nothing above is cut', async () => {
  const files = { 'AGENTS.md': lines(2), 'a/.codex/config.toml': limit(150), 'a/AGENTS.md': lines(1) };
  expect(await tester.messages({ files })).toEqual([
    expect.stringMatching(/^Codex drops this whole file.* 150 bytes over the limit of 150$/),
  ]);
});

test('follows the settings: the nearest limit, 0, overrides and fallback names', async () => {
  const big = { 'AGENTS.md': lines(300), 'a/AGENTS.md': lines(100) };
  expect(await places({ ...big, '.codex/config.toml': limit(65_536) })).toEqual([]);
  expect(await places({ ...big, '.codex/config.toml': limit(31_000), 'a/.codex/config.toml': limit(65_536) })).toEqual(
    [],
  );
  expect(await places({ ...big, '.codex/config.toml': limit(0) })).toEqual([]);
  expect(await places({ ...big, 'AGENTS.override.md': lines(1) })).toEqual([]);
  const claude = { 'AGENTS.md': lines(300), 'a/CLAUDE.md': lines(100) };
  expect(await places(claude)).toEqual([]);
  expect(await places({ ...claude, '.codex/config.toml': 'project_doc_fallback_filenames = ["CLAUDE.md"]\n' })).toEqual(
    ['a/CLAUDE.md:28:69'],
  );
});

test('is silent where the team does without Codex, and on shipped files', async () => {
  expect(await places({ 'AGENTS.md': lines(400), 'agentlint.json': { platforms: ['claude'] } })).toEqual([]);
  expect(await places({ 'kit/AGENTS.md': lines(400), 'agentlint.json': { shipped: ['kit'] } })).toEqual([]);
  expect(await places({ 'kit/AGENTS.md': lines(400), 'kit/.claude-plugin/plugin.json': { name: 'kit' } })).toEqual([]);
});

test('loses nothing by cutting a file that a link above has loaded whole', async () => {
  const tree = { files: { 'api/AGENTS.md': lines(300) }, symlinks: { 'AGENTS.md': 'api/AGENTS.md' } };
  expect(await tester.findings(tree)).toEqual([]);
});

test.each([
  [{}, 'warning'],
  [{ 'CLAUDE.md': '@AGENTS.md\n' }, 'info'],
  [{ 'CLAUDE.md': '@AGENTS.md\n', '.codex/config.toml': 'model = "x"\n' }, 'warning'],
  [{ 'CLAUDE.md': '@AGENTS.md\n', 'AGENTS.md': `For Codex too.\n${lines(400)}` }, 'warning'],
])('goes by the signs that Codex is in use (%#)', async (more, severity) => {
  expect(await tester.findings({ files: { 'AGENTS.md': lines(400), ...more } })).toMatchObject([{ severity }]);
});
