import { RUN_SCRIPT, SCRIPT, SCRIPT_TEXT, withCommand } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './script-not-runnable';

const tester = testerFor(rule);
const STRICT = { preset: 'strict' } as const;

test('reports a script that runs through an interpreter, and sets its bit', async () => {
  const tree = withCommand(`sh ${SCRIPT}`, { [SCRIPT]: SCRIPT_TEXT });
  expect(await tester.marked(tree, STRICT)).toEqual(['#!/bin/sh']);
  expect(await tester.fixed(tree, { ...STRICT, aggressive: true })).toEqual({ [SCRIPT]: SCRIPT_TEXT });
});

test('reports a missing shebang', async () => {
  expect(await tester.marked({ files: { [SCRIPT]: 'make\n' }, executable: [SCRIPT] }, STRICT)).toEqual(['make']);
});

test('takes a file without an extension for a script', async () => {
  const path = '.claude/hooks/pre-push';
  expect(await tester.marked({ files: { [path]: 'make\n' }, executable: [path] }, STRICT)).toEqual(['make']);
});

test('leaves to the handler what makes a directly started script fail', async () => {
  expect(await tester.messages(withCommand(RUN_SCRIPT, { [SCRIPT]: '\n#!/usr/bin/env node\n' }), STRICT)).toEqual([]);
  expect(await tester.messages(withCommand(RUN_SCRIPT, { [SCRIPT]: 'make\n' }), STRICT)).toEqual([
    expect.stringContaining('no shebang'),
  ]);
});

test('takes no data file or README for a script', async () => {
  const files = Object.fromEntries(
    ['README.md', 'rules.json', 'LICENSE', '__init__.py'].map((name) => [`.claude/hooks/${name}`, '{}']),
  );
  expect(await tester.messages({ files }, STRICT)).toEqual([]);
});
