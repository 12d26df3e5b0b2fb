import { testerFor } from '@agentlint/testing';
import { expect, it } from 'vitest';
import rule from './dead-exclude';

const tester = testerFor(rule);
const excluding = (...claudeMdExcludes) => ({ files: { '.claude/settings.json': { claudeMdExcludes } } });

it.each([
  ['legacy/CLAUDE.md', '**/legacy/CLAUDE.md'],
  ['./legacy/**', '**/legacy/**'],
  ['*/CLAUDE.md', '**/*/CLAUDE.md'],
  ['$CLAUDE_PROJECT_DIR/CLAUDE.md', '**/CLAUDE.md'],
  ['**/legacy', '**/legacy/**'],
  ['legacy/', '**/legacy/**'],
])('offers for %s the pattern %s', async (pattern, meant) => {
  expect(await tester.findings(excluding(pattern))).toMatchObject([{ help: `Write '${meant}'.` }]);
});
it('accepts patterns for absolute paths', () =>
  tester.run({ valid: [excluding('**/legacy/**', '/srv/shop/CLAUDE.md', 'C:/shop/*.md', '{**/a,**/b}/CLAUDE.md')] }));
