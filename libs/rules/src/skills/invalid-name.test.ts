import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import { withHeader } from '@agentlint/harness/markdown/examples';
import rule from './invalid-name';

const tester = testerFor(rule);
const named = (tool, name) => withHeader(`.${tool}/skills/a/SKILL.md`, `name: ${name}`);
it('is as grave as the tool makes it', async () => {
  expect(await tester.marked(named('github', 'team:ship'))).toEqual(['team:ship']);
  for (const [tool, name, severity] of [
    ['github', 'a/b', 'error'],
    ['github', 'résumé', 'error'],
    ['github', 'a.b', 'warning'],
    ['github', 'Ship', 'warning'],
    ['agents', 'a'.repeat(65), 'error'],
    ['claude', 'Ship It', 'info'],
  ]) {
    expect(await tester.findings(named(tool, name))).toMatchObject([{ severity }]);
  }
});
it('accepts letters of any script where no tool in use minds', () =>
  tester.run({ valid: [named('claude', 'résumé-2'), named('agents', '发布')] }));
