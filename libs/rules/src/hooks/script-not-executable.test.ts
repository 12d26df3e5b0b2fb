import { SCRIPT, SCRIPT_TEXT, withCommand, withHooks } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './script-not-executable';

const tester = testerFor(rule);
const running = (command) => withCommand(command, { [SCRIPT]: SCRIPT_TEXT });

test.each([
  [
    'a script once, however often it is started',
    {
      files: {
        ...withHooks({ Stop: [{ hooks: [1, 2].map(() => ({ type: 'command', command: SCRIPT })) }] }).files,
        [SCRIPT]: SCRIPT_TEXT,
      },
    },
    SCRIPT,
  ],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['an interpreter', running(`bash ${SCRIPT}`)],
  ['a chmod before it', running(`chmod +x ${SCRIPT} && ${SCRIPT}`)],
  ['a Windows script', withCommand('./a.cmd', { 'a.cmd': '' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('is a warning behind a guard', async () => {
  expect(await tester.findings(running(`${SCRIPT} || true`))).toMatchObject([{ severity: 'warning' }]);
});

test('sets the bit and keeps the text', async () => {
  expect(await tester.fixed(running(SCRIPT))).toEqual({ [SCRIPT]: SCRIPT_TEXT });
});
