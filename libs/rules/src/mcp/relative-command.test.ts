import { withServer } from '@agentlint/harness/mcp/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './relative-command';

const tester = testerFor(rule);

test.each([
  ['a path', withServer({ command: 'tools/a' }), '"tools/a"'],
  [
    'a default that always applies',
    withServer({ command: '${CLAUDE_PROJECT_DIR:-.}/a' }),
    '"${CLAUDE_PROJECT_DIR:-.}/a"',
  ],
  ['OpenCode', withServer({ type: 'local', command: ['./a'] }, 'opencode.json'), '"./a"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each(['a', '/bin/a', '~/a', 'C:\\a.exe', '${TOOLS:-.}/a', 'npx @scope/a'])('accepts %s', async (command) => {
  expect(await tester.messages(withServer({ command }))).toEqual([]);
});
