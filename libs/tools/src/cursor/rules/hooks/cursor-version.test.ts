import { withHooks } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './cursor-version';

const tester = testerFor(rule);
const versioned = (version) => ({ files: { '.cursor/hooks.json': { version, hooks: {} } } });

test.each([
  ['a string', versioned('1'), '"1"'],
  ['zero', versioned(0), '0'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['a later version', versioned(2)]])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([['a missing version', withHooks({}, '.cursor/hooks.json'), versioned(1)]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);
