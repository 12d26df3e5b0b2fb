import { CHECK, inCursor, withHandler, withHooks } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-event';

const tester = testerFor(rule);

test.each([
  ['a made-up event', withHandler(CHECK, 'PostToolCall'), '"PostToolCall"'],
  ['an event of Claude Code in Gemini', withHandler(CHECK, 'PreToolUse', '.gemini/settings.json'), '"PreToolUse"'],
  [
    'an event in a marketplace entry',
    { files: { '.claude-plugin/marketplace.json': { plugins: [{ hooks: { Halt: [] } }] } } },
    '"Halt"',
  ],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a recent event', withHandler(CHECK, 'PostToolBatch')],
  [
    'an event that the config adds',
    { files: { ...withHandler(CHECK, 'Newer').files, 'agentlint.json': { names: { hookEvents: ['Newer'] } } } },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('is an error only where the file is rejected', async () => {
  expect(await tester.findings(inCursor({ PreToolUse: [] }))).toMatchObject([{ severity: 'error' }]);
  expect(await tester.findings(withHandler(CHECK, 'Halt'))).toMatchObject([{ severity: 'warning' }]);
});

test('names the counterpart', async () => {
  expect(await tester.findings(withHandler(CHECK, 'PreToolUse', '.gemini/settings.json'))).toMatchObject([
    { help: "Did you mean 'BeforeTool'?" },
  ]);
});

test.each([['letter case', withHandler(CHECK, 'preToolUse'), withHandler(CHECK, 'PreToolUse')]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('makes no duplicate key', async () => {
  const tree = withHooks({ stop: [], Stop: [] });
  expect(await tester.findings(tree)).toMatchObject([{ fixable: false }]);
  expect(await tester.fixed(tree, { aggressive: true })).toEqual({});
});

test('takes a comment for no event', async () => {
  const files = { '.claude/settings.json': { hooks: { _comment: 'None yet' } } };
  expect(await testerFor(rule).messages({ files })).toEqual([]);
});
