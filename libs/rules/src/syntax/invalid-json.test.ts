import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './invalid-json';

const tester = testerFor(rule);

it('names the cause, at the place', async () => {
  const tree = { files: { '.claude/settings.json': '{\n  // why\n  "model": "opus"\n}\n' } };
  expect(await tester.findings(tree)).toMatchObject([
    { line: 2, severity: 'error', message: expect.stringContaining('comments') },
  ]);
});

it('reads each file in the dialect of its tool', async () => {
  const files = { '.gemini/settings.json': '{ /* why */ "ui": {} }', 'opencode.json': '{ // why\n "share": "auto", }' };
  expect(await tester.findings({ files })).toEqual([]);
  expect(await tester.marked({ files: { '.gemini/settings.json': '{ "ui": {}, }' } })).toEqual([',']);
  expect(await tester.findings({ files: { '.pi/settings.json': '{ /* why */ }' } })).toHaveLength(1);
});

it('takes a comment in .mcp.json as gravely as a comma', async () => {
  const severityOf = async (text) => (await tester.findings({ files: { '.mcp.json': text } }))[0].severity;
  expect(await severityOf('{ /* why */ "mcpServers": {} }')).toBe('error');
  expect(await severityOf('{ "mcpServers": {}, }')).toBe('error');
});

it('accepts an unquoted placeholder from OpenCode alone', async () => {
  const text = '{ "subagent_depth": {env:DEPTH}, "tools": {file:./tools.json} }';
  expect(await tester.findings({ files: { 'opencode.json': text } })).toEqual([]);
  expect(await tester.findings({ files: { '.claude/settings.json': text } })).toHaveLength(1);
  expect(await tester.messages({ files: { 'opencode.json': '{ "a": {env:A} "b": 1 }' } })).toEqual([
    expect.stringContaining('comma'),
  ]);
});

it('removes trailing commas, but not from strings, and not where that would grant something', async () => {
  expect(await tester.fixed({ files: { '.pi/settings.json': '{ "theme": ",}", "themes": ["a",],\r\n}' } })).toEqual({
    '.pi/settings.json': '{ "theme": ",}", "themes": ["a"]\r\n}',
  });
  expect(
    await tester.fixed({ files: { '.claude/settings.json': '{ "permissions": { "allow": ["Bash"], } }' } }),
  ).toEqual({});
});

it.each([
  ['templates/app', 0],
  ['apps/shop', 1],
])('passes over blanks only in a template: %s', async (folder, count) => {
  const files = { [`${folder}/.claude/settings.json`]: '{ "model": {{model}} }' };
  expect(await testerFor(rule).messages({ files })).toHaveLength(count);
});

it.each([
  ['.gemini/settings.json', 'Gemini CLI does not start'],
  ['opencode.json', 'OpenCode does not start'],
  ['.codex-plugin/plugin.json', 'Codex cannot install the plugin'],
  ['.pi/settings.json', 'Pi takes nothing from this file'],
])('says what a broken %s costs', async (path, effect) => {
  expect(await tester.messages({ files: { [path]: '{' } })).toEqual([expect.stringContaining(effect)]);
});
