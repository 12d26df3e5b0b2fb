import { inCopilot, withCommand, withHandler } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './relative-script';

const tester = testerFor(rule);
const files = { 'a.sh': 'make\n' };

test("names each tool's way to the root", async () => {
  const codex = withHandler({ type: 'command', command: 'sh a.sh' }, 'Stop', '.codex/hooks.json');
  expect(await tester.findings({ files: { ...codex.files, ...withCommand('sh a.sh', files).files } })).toMatchObject([
    { severity: 'info', help: expect.stringContaining('$CLAUDE_PROJECT_DIR') },
    { severity: 'info', help: expect.stringContaining('$(git rev-parse') },
  ]);
});

test.each([
  ['a change to the root', withCommand('cd "$CLAUDE_PROJECT_DIR" && sh a.sh', files)],
  [
    'a tool that starts hooks at the root',
    { ...inCopilot({ agentStop: [{ bash: 'sh a.sh' }] }, files), checksNothing: true },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});
