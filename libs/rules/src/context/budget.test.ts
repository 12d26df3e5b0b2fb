import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './budget';

const tester = testerFor(rule);
const tokens = (count, letter = 'x') => `${letter.repeat(count * 4 - 1)}\n`;
const rules = (options) => ({ rules: { 'context/budget': ['warning', options] } });
const found = async (files) => (await tester.findings({ files })).map(({ file, message }) => `${file}: ${message}`);
const where = async (files) => (await tester.findings({ files })).map(({ file }) => file);

test('there is no budget until the team sets one', async () => {
  expect(await where({ 'CLAUDE.md': tokens(50_000) })).toEqual([]);
});

test('the chain counts, and exactly the budget is within it', async () => {
  const files = { 'CLAUDE.md': tokens(600), 'a/CLAUDE.md': tokens(401), 'b/CLAUDE.md': tokens(400) };
  expect(await found({ ...files, 'agentlint.json': rules({ maxTokens: 1000 }) })).toEqual([
    'a/CLAUDE.md: Claude Code loads about 1,001 tokens when started here, over the budget of 1,000',
  ]);
});

test('an import counts against the file that makes it, and scoped rules do not count', async () => {
  const config = { 'agentlint.json': rules({ maxTokens: 100 }) };
  expect(
    await where({ ...config, 'CLAUDE.md': '@docs/a.md\n', 'docs/a.md': tokens(200), '.claude/rules/b.md': tokens(1) }),
  ).toEqual(['CLAUDE.md']);
  expect(await where({ ...config, 'CLAUDE.md': tokens(90), '.claude/rules/b.md': tokens(20) })).toEqual([
    '.claude/rules/b.md',
  ]);
  expect(await where({ ...config, '.claude/rules/b.md': `---\npaths: src/**\n---\n${tokens(200)}` })).toEqual([]);
});

test("a tool's own budget comes first, and holds even where the tool shows no sign of use", async () => {
  const files = { 'AGENTS.md': tokens(200), '.pi/settings.json': {}, 'opencode.json': {} };
  expect(await found({ ...files, 'agentlint.json': rules({ maxTokens: 100, codexMaxTokens: 50 }) })).toEqual([
    'AGENTS.md: Codex loads about 200 tokens when started here, over the budget of 50; OpenCode and Pi load about 200 tokens when started here, over the budget of 100',
  ]);
  expect(
    await where({ ...files, 'agentlint.json': rules({ maxTokens: 100, piMaxTokens: 300, opencodeMaxTokens: 300 }) }),
  ).toEqual([]);
});

test('a root that is over the budget has the one finding', async () => {
  expect(
    await where({ 'CLAUDE.md': tokens(200), 'a/CLAUDE.md': tokens(1), 'agentlint.json': rules({ maxTokens: 100 }) }),
  ).toEqual(['CLAUDE.md']);
});

test('overrides and nested configs set it by tag and by folder', async () => {
  const files = {
    'CLAUDE.md': tokens(200),
    'a/CLAUDE.md': tokens(1),
    'a/project.json': { tags: ['small'] },
    'b/CLAUDE.md': tokens(1),
  };
  const tight = rules({ maxTokens: 100 });
  expect(await where({ ...files, 'agentlint.json': { overrides: [{ tags: ['small'], ...tight }] } })).toEqual([
    'a/CLAUDE.md',
  ]);
  expect(await where({ ...files, 'agentlint.json': { overrides: [{ files: ['b/**'], ...tight }] } })).toEqual([
    'b/CLAUDE.md',
  ]);
  expect(await where({ ...files, 'b/agentlint.json': tight })).toEqual(['b/CLAUDE.md']);
});
