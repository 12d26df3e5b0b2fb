import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './byte-order-mark';

const tester = testerFor(rule);
const SKILL = '---\nname: ship\ndescription: Ships a release\n---\n';
const skill = { '.agents/skills/ship/SKILL.md': `\uFEFF${SKILL}` };

it('reports one before a skill that Codex reads, and removes it', async () => {
  expect(await tester.findings({ files: skill })).toMatchObject([{ severity: 'error', line: 1, column: 1 }]);
  expect(await tester.fixed({ files: skill })).toEqual({ '.agents/skills/ship/SKILL.md': SKILL });
});

it("is an error in Gemini's settings and commands", async () => {
  const files = { '.gemini/settings.json': '\uFEFF{}', '.gemini/commands/go.toml': '\uFEFFprompt = "Go"\n' };
  expect(await tester.findings({ files })).toMatchObject([{ severity: 'error' }, { severity: 'error' }]);
});

it('is silent where the tools in use skip it', async () => {
  const files = { ...skill, '.pi/settings.json': '\uFEFF{}', '.claude/skills/ship/SKILL.md': `\uFEFF${SKILL}` };
  expect(await tester.findings({ files })).toEqual([]);
});

it('is an error in .mcp.json only where Copilot is in use', async () => {
  const usedWith = (platforms) =>
    tester.findings({ files: { '.mcp.json': '\uFEFF{ "mcpServers": {} }', 'agentlint.json': { platforms } } });
  expect(await usedWith(['claude'])).toEqual([]);
  expect(await usedWith(['claude', 'copilot'])).toMatchObject([{ severity: 'error' }]);
});
