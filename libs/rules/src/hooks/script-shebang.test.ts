import { SCRIPT, SCRIPT_TEXT, withCommand, withScript } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './script-shebang';

const tester = testerFor(rule);

test.each([
  ['a shebang in the second line', withCommand(SCRIPT, { [SCRIPT]: '\n#!/usr/bin/env node\n' }), SCRIPT],
  ['Python without an extension', withCommand('./check', { check: 'import sys\n' }), './check'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['an interpreter', withCommand(`sh ${SCRIPT}`, { [SCRIPT]: 'make\n' })],
  ['a plain shell script', withScript('make\n')],
  ['a compiled program', withScript('\u007FELF\0\0\0\u0001')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  ['\uFEFF', 'BOM'],
  ['\n', 'white space'],
])('names and removes %j before the shebang', async (lead, cause) => {
  const tree = withScript(lead + SCRIPT_TEXT);
  expect(await tester.messages(tree)).toEqual([expect.stringContaining(cause)]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({ [SCRIPT]: SCRIPT_TEXT });
});
