import { inPlugin, withCommand } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './hook-package-script';

const tester = testerFor(rule);
const PACKAGES = { 'package.json': { scripts: { lint: 'a' } }, 'web/package.json': { scripts: { build: 'b' } } };

test.each([
  ['npm run -s format', ['format']],
  ['cd "$CLAUDE_PROJECT_DIR" && pnpm lint:fix || true', ['lint:fix']],
  ['cd web && npm run lint', ['lint']],
  ['npm test', ['test']],
  ['npm run lint && npm --prefix web run build', []],
  ['npm run --if-present format', []],
  ['cd "$(dirname "$f")" && npm run format', []],
  ['grep -q format package.json && npm run format', []],
  ['echo "now npm run format"', []],
  ['pnpm -r run build', []],
])('judges %s', async (command, marked) => {
  expect(await tester.marked(withCommand(command, PACKAGES))).toEqual(marked);
});

test("says nothing of a plugin's hook, which runs in another project", async () => {
  expect(await tester.messages(inPlugin({ type: 'command', command: 'npm run format' }, PACKAGES))).toEqual([]);
});
