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
  expect(await tester.findings(withHeader('.github/agents/a.agent.md', header))).toMatchObject([
    { severity: 'warning' },
  ]);
});
