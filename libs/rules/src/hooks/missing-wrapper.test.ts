import { CHECK, inPlugin, withHooks } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './missing-wrapper';

const tester = testerFor(rule);
const EVENTS = { Stop: [{ hooks: [CHECK] }] };
const plugin = (content) => inPlugin(CHECK, { 'hooks/hooks.json': content });

test.each([
  ['events at the top', plugin(EVENTS), '"Stop"'],
  ['an event beside the wrapper', plugin({ hooks: {}, ...EVENTS }), '"Stop"'],
  ['a file with a description alone', plugin({ description: 'Checks' }), '{'],
  ["Codex's file", { files: { '.codex/hooks.json': EVENTS } }, '"Stop"'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([['modules in place of hooks', plugin({ modules: ['./hooks.mjs'] })]])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([['events at the top', plugin(EVENTS), withHooks(EVENTS, 'hooks/hooks.json')]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('keeps indentation and line ends', async () => {
  expect(await tester.fixed(plugin('{\r\n\t"Stop": []\r\n}\r\n'), { aggressive: true })).toEqual({
    'hooks/hooks.json': '{\r\n\t"hooks": {\r\n\t\t"Stop": []\r\n\t}\r\n}\r\n',
  });
});
