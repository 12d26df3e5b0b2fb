import { withCommand, withScript } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './input-read-twice';

const tester = testerFor(rule);

test.each([
  ['a=$(jq -r .a); b=$(jq -r .b)', 'jq -r .b'],
  ['a=$(cat); jq --arg x y .b', 'jq --arg x y .b'],
  ['case $(jq .a) in x) b $(jq .b);; esac', 'jq .b'],
  ['if jq -e .a; then cat; fi', 'cat'],
  ['jq .a | grep -q x && b $(jq .b)', 'jq .b'],
])('reports %s', async (command, marked) => {
  expect(await tester.marked(withCommand(command))).toEqual([marked]);
});

test.each([
  'a=$(cat); echo "$a" | jq .a; jq .b <<< "$a"; jq .c file; jq .d < file; jq -n 1',
  'a=$(cat); cat <<END\nb\nEND',
  'if a; then jq .a; else cat; fi',
  'case $a in x) jq .a;; *) cat;; esac',
  'a=$(cat); field() { jq -r "$1"; }; echo "$a" | field .b',
  'a=$(cat); echo "$a" | (jq .a)',
  'command -v jq && a=$(jq .a) || a=$(cat)',
])('accepts %s', async (command) => {
  expect(await tester.messages(withCommand(command))).toEqual([]);
});

test('names the line of a script', async () => {
  expect(await tester.messages(withScript('#!/bin/sh\na=$(jq .a)\nb=$(jq .b)\n'))).toEqual([
    expect.stringContaining('line 3'),
  ]);
});
