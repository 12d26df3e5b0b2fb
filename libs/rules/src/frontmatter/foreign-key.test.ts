import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { agentWith, ruleWith, skillWith, withHeader } from '@agentlint/harness/markdown/examples';
import rule from './foreign-key';

const tester = testerFor(rule);
const CLAUDE_RULE = '.claude/rules/sql.md';
it('renames a key whose counterpart narrows', async () => {
  expect(await tester.fixed(agentWith('allowedTools: Read'), { aggressive: true })).toEqual(
    agentWith('tools: Read').files,
  );
  expect(await tester.fixed(ruleWith('paths: src/**'), { aggressive: true })).toEqual(ruleWith('globs: src/**').files);
});
it('never turns an ignored key into a grant', async () => {
  expect(await tester.findings(skillWith('tools: Bash'))).toMatchObject([{ line: 4, fixable: false }]);
});
it("reports OpenCode's plural, and leaves the rename to a person", async () => {
  const tree = withHeader('.opencode/agents/a.md', 'permissions:\n  edit: allow');
  expect(await tester.findings(tree)).toMatchObject([{ help: "Use 'permission'.", fixable: false }]);
});
it('reports a copied header once', async () => {
  expect(await tester.marked(withHeader(CLAUDE_RULE, 'alwaysApply: false\nglobs: "db/**"'))).toEqual(['globs']);
  expect(await tester.marked(withHeader('.clinerules/a.md', 'globs: "db/**"'))).toEqual(['globs']);
});
it('accepts a file that serves two tools', () =>
  tester.run({ valid: [withHeader(CLAUDE_RULE, 'paths: "db/**"\nglobs: "db/**"\nalwaysApply: false')] }));

it.each([
  [CLAUDE_RULE, true, 'info'],
  ['.kiro/steering/sql.md', true, 'info'],
  ['.kiro/steering/sql.md', false, 'warning'],
])('rates %s with alwaysApply %s as %s', async (path, value, severity) => {
  expect(await tester.findings(withHeader(path, `alwaysApply: ${value}`))).toMatchObject([{ severity }]);
});
