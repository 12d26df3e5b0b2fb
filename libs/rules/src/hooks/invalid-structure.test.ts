import { CHECK, inCursor, withHandler, withHooks, withMatcher } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './invalid-structure';

const tester = testerFor(rule);

test.each([
  ['a handler in the event list', withHooks({ Stop: [CHECK] }), '{'],
  ['a command in place of the list', withHooks({ Stop: 'make' }), '"make"'],
  ['a command in place of a handler', withHandler('make'), '"make"'],
  ['hooks that are no object', withHooks([]), '[]'],
  ['a matcher that is no string', withMatcher(7), '7'],
  ['a misspelt list of handlers', withHooks({ Stop: [{ hoks: [CHECK] }] }), '"hoks"'],
  ['groups in Cursor', inCursor({ stop: [{ hooks: [CHECK] }] }), '{'],
  [
    'a second wrapper in a manifest',
    { files: { '.claude-plugin/plugin.json': { name: 'a', hooks: { hooks: {} } } } },
    '"hooks"',
  ],
  ['frontmatter', { files: { '.claude/skills/a/SKILL.md': '---\nhooks:\n  Stop: make\n---\n' } }, 'make'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['flat handlers in Cursor', inCursor({ stop: [{ command: 'make' }] })],
  ['a path in a manifest', { files: { '.claude-plugin/plugin.json': { name: 'a', hooks: './more.json' } } }],
  ['anything under an unknown event', withHooks({ note: 'ours' })],
  ["Gemini's switches", withHooks({ enabled: true }, '.gemini/settings.json')],
  ['an empty key in frontmatter', { files: { '.claude/skills/a/SKILL.md': '---\nhooks:\n---\n' } }],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([['a misspelt key', withHooks({ Stop: [{ hoks: [CHECK] }] }), withHandler(CHECK)]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);
