import { CHECK, withHandler, withHooks } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-field';

const tester = testerFor(rule);

test.each([
  ['a matcher on the handler', withHandler({ ...CHECK, matcher: 'Bash' }), '"matcher"'],
  ['a timeout on the group', withHooks({ Stop: [{ timeout: 5, hooks: [CHECK] }] }), '"timeout"'],
  ["another type's field", withHandler({ ...CHECK, model: 'haiku' }), '"model"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['labels', withHooks({ Stop: [{ description: 'Ours', hooks: [{ ...CHECK, _comment: 'Why' }] }] })],
  ['a stand-in for a required field, which is reported as missing', withHandler({ type: 'command', comand: 'make' })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([['a slip', withHandler({ ...CHECK, timout: 5 }), withHandler({ ...CHECK, timeout: 5 })]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);
