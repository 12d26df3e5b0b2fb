import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { AGENT, RULE, SKILL, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './invalid';

const tester = testerFor(rule);
const COLON = 'name: ship\ndescription: Use when: it is due';
const SHARED = '.agents/skills/ship/SKILL.md';
it('accepts what the tool repairs', () =>
  tester.run({
    valid: [
      withHeader(SKILL, COLON),
      withHeader(SHARED, COLON),
      withHeader('.claude/rules/a.md', 'paths: **/*.ts'),
      withHeader(RULE, 'globs: *.ts, *.js'),
      withHeader('.gemini/agents/far.md', '- kind: remote\n  name: far'),
    ],
  }));
it('judges the shared folder by the tools in use, and quotes the value', async () => {
  const tree = withHeader(SHARED, COLON, { '.pi/settings.json': {} });
  expect(await tester.findings(tree)).toMatchObject([
    { line: 3, severity: 'error', message: expect.stringContaining('Pi skips') },
  ]);
  expect(await tester.fixed(tree)).toEqual(withHeader(SHARED, 'name: ship\ndescription: "Use when: it is due"').files);
});
it('reports what no repair saves, as an error only where the parser is known', async () => {
  const header = 'name: ship\ndescription: First line\nand a second';
  expect(await tester.findings(withHeader(AGENT, header))).toMatchObject([{ severity: 'error', fixable: false }]);
  expect(await tester.findings(withHeader('.cursor/agents/a.md', header))).toMatchObject([{ severity: 'warning' }]);
});
it("does not lend Claude Code's repair to Copilot", async () => {
  const copilot = { '.github/copilot-instructions.md': 'Be brief.\n' };
  for (const [path, severity] of [
    ['.github/agents/a.agent.md', 'error'],
    ['.github/skills/ship/SKILL.md', 'error'],
    [SHARED, 'error'],
    [SKILL, 'warning'],
  ]) {
    expect(await tester.findings(withHeader(path, COLON, copilot))).toMatchObject([
      { severity, message: expect.stringContaining('so Copilot CLI') },
    ]);
  }
});
it.each([
  [COLON, '2.1.30', '2.1.112'],
  ['name: a\ntools:\n\t- Read', '2.1.112', '2.1.358'],
  ['name: a\nname: b', '2.1.112', '2.1.358'],
])('reports %j in Claude Code %s and not in %s', async (header, refusing, reading) => {
  const judged = (claude) =>
    tester.findings(withHeader(AGENT, header, { 'agentlint.json': { toolVersions: { claude } } }));
  expect(await judged(refusing)).toMatchObject([{ severity: 'error' }]);
  expect(await judged(reading)).toEqual([]);
});
it('names a no-break space after the colon', async () => {
  expect(await tester.findings(withHeader(SKILL, 'name: ship\ndescription:\u00A0Ships a release'))).toMatchObject([
    { help: expect.stringContaining('no-break space') },
  ]);
});
