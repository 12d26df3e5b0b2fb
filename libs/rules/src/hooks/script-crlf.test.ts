import { SCRIPT, SCRIPT_TEXT, withCommand, withScript } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './script-crlf';

const tester = testerFor(rule);
const CRLF = SCRIPT_TEXT.replaceAll('\n', '\r\n');

test.each([['a script', withCommand(SCRIPT, { [SCRIPT]: CRLF }), SCRIPT]])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['a script that Node is given', withCommand('node a.js', { 'a.js': '#!/usr/bin/env node\r\n' })]])(
  'accepts %s',
  async (_, tree) => {
    expect(await tester.messages(tree)).toEqual([]);
  },
);

test('is an error only where the shebang breaks', async () => {
  expect(await tester.findings(withScript(CRLF))).toMatchObject([{ severity: 'error' }]);
  expect(await tester.findings(withCommand(`sh ${SCRIPT}`, { [SCRIPT]: CRLF }))).toMatchObject([
    { severity: 'warning' },
  ]);
});

test('changes the line ends', async () => {
  expect(await tester.fixed(withScript(CRLF))).toEqual({ [SCRIPT]: SCRIPT_TEXT });
});
