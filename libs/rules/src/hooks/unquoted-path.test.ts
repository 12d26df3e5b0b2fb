import { inCursor, inPlugin, withCommand, withHandler } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unquoted-path';

const tester = testerFor(rule);

test.each([
  ['an argument', withCommand('cd ${CLAUDE_PROJECT_DIR} && make'), '${CLAUDE_PROJECT_DIR}'],
  ['Cursor', inCursor({ stop: [{ command: '$CURSOR_PROJECT_DIR/a.sh' }] }), '$CURSOR_PROJECT_DIR'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['quotes', withCommand('"$CLAUDE_PROJECT_DIR/a.sh"')],
  ['an assignment', withCommand('ROOT=$CLAUDE_PROJECT_DIR make')],
  ['a Bash test', withCommand('[[ -d $CLAUDE_PROJECT_DIR ]]')],
  ['a command without a shell', withHandler({ type: 'command', command: '${CLAUDE_PROJECT_DIR}/a.sh', args: [] })],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('reports the folder of a plugin', async () => {
  expect(await tester.findings(inPlugin({ type: 'command', command: '${CLAUDE_PLUGIN_ROOT}/a.sh' }))).toMatchObject([
    { severity: 'warning' },
  ]);
});

test.each([['JSON', withCommand('bash $CLAUDE_PROJECT_DIR/a.sh'), withCommand('bash "$CLAUDE_PROJECT_DIR"/a.sh')]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong, { aggressive: true })).map(([path, text]) => [
      path,
      JSON.parse(text),
    ]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test('fixes YAML only where it stays valid', async () => {
  const path = '.claude/skills/a/SKILL.md';
  const skill = (command) => ({
    [path]: `---\nhooks:\n  Stop:\n    - hooks:\n        - type: command\n          command: ${command}\n---\n`,
  });
  expect(await tester.fixed({ files: skill('sh $CLAUDE_PROJECT_DIR/a.sh') }, { aggressive: true })).toEqual(
    skill('sh "$CLAUDE_PROJECT_DIR"/a.sh'),
  );
  expect(await tester.fixed({ files: skill('$CLAUDE_PROJECT_DIR/a.sh') }, { aggressive: true })).toEqual({});
});
