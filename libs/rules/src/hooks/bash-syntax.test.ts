import { withCommand, withHandler, withScript } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './bash-syntax';

const tester = testerFor(rule);

test.each([
  ['[[ -d a ]] && b', '[['],
  ['source .venv/bin/activate && b', 'source'],
  ['[ $a == b ]', '=='],
  ['command -v a &>/dev/null && a', '&>'],
  ['jq . <<< $a', '<<<'],
  ['echo ${a//b/c}', '${a//b/c}'],
  ['a=(b c)', 'a='],
  ['diff <(a) b', '<(a)'],
  ['set -eo pipefail; a', 'pipefail'],
  ["sh -c '[[ -d a ]]'", "'[[ -d a ]]'"],
])('reports %s', async (command, marked) => {
  expect(await tester.marked(withCommand(command))).toEqual([marked]);
});

test.each([
  "bash -c '[[ -d a ]]'",
  "grep '[[:space:]]' a",
  'echo ${a:-b} ${a%/*} ${a#b}',
  'a >/dev/null 2>&1',
  "jq 'select(.a == 1)'",
])('accepts %s', async (command) => {
  expect(await tester.messages(withCommand(command))).toEqual([]);
});

test.each([
  ['#!/bin/sh', withScript('#!/bin/sh\n[[ -d a ]]\n'), 1],
  ['no shebang', withScript('[[ -d a ]]\n'), 1],
  ['sh before a Bash script', withCommand('sh a.sh', { 'a.sh': '#!/bin/bash\n[[ -d a ]]\n' }), 1],
  ['a Bash script', withScript('#!/usr/bin/env bash\n[[ -d a ]]\n'), 0],
  [
    "Gemini CLI's Bash",
    withHandler({ type: 'command', command: '[[ -d a ]]' }, 'AfterAgent', '.gemini/settings.json'),
    0,
  ],
])('knows which shell runs it: %s', async (_, tree, count) => {
  expect(await tester.messages(tree)).toHaveLength(count);
});
