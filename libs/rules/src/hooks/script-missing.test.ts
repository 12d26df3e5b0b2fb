import {
  inCursor,
  inPlugin,
  RUN_SCRIPT,
  SCRIPT,
  SETTINGS,
  withCommand,
  withHandler,
} from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './script-missing';

const tester = testerFor(rule);

test.each([
  ['./a.sh', './a.sh'],
  ['bash -eu tools/a.sh', 'tools/a.sh'],
  ['A=1 env B=2 python3 a.py', 'a.py'],
  ['uv run $CLAUDE_PROJECT_DIR/a.py', '$CLAUDE_PROJECT_DIR/a.py'],
  ['npx tsx a.ts', 'a.ts'],
  ['cat | ${CLAUDE_PROJECT_DIR:-.}/a.sh', '${CLAUDE_PROJECT_DIR:-.}/a.sh'],
  ['./a.sh || exit 2', './a.sh'],
  ["bash -c './a.sh'", "'./a.sh'"],
  ['cd tools && ./tools/b.sh', './tools/b.sh'],
  ['./tools', './tools'],
])('reports %s', async (command, marked) => {
  expect(await tester.marked(withCommand(command, { 'tools/b.sh': '' }))).toEqual([marked]);
});

test.each([
  'make',
  'cd "$CLAUDE_PROJECT_DIR/tools" && ./b.sh',
  '(cd tools && ./b.sh)',
  'cd "$OTHER" && ./a.sh',
  '[ -f a.sh ] && ./a.sh',
  '[ -f a.sh ] || exit 0; ./a.sh',
  'if true; then ./a.sh; fi',
  './a.sh || true',
  '~/a.sh',
  '$HOME/a.sh',
  '/usr/bin/a',
  '../a.sh',
  '"$DIR"/a.sh',
  './*.sh',
  'dist/a.sh',
  'node_modules/.bin/a',
  'node tools/a',
  'node -e "a.js"',
  'python3 -m a.py',
  'node --require a.js',
  'bun run lint',
  'npx @scope/a.js',
  'npm run build && node out/a.js',
  'echo x > a.sh; sh a.sh',
  'tools\\a.cmd',
  'echo ./a.sh',
  'CLAUDE_PROJECT_DIR=/x; "$CLAUDE_PROJECT_DIR"/a.sh',
  '$CLAUDE_PROJECT_DIR.old/a.sh',
])('accepts %s', async (command) => {
  expect(await tester.messages(withCommand(command, { 'tools/b.sh': '', '.gitignore': 'dist\n' }))).toEqual([]);
});

test.each([
  [
    'args',
    withHandler({ type: 'command', command: 'node', args: ['${CLAUDE_PROJECT_DIR}/a.js'] }),
    '"${CLAUDE_PROJECT_DIR}/a.js"',
  ],
  ['a plugin', inPlugin({ type: 'command', command: '${CLAUDE_PLUGIN_ROOT}/a.sh' }), '${CLAUDE_PLUGIN_ROOT}/a.sh'],
  [
    "a plugin's own script by a relative path",
    inPlugin({ type: 'command', command: './a.sh' }, { 'a.sh': '' }),
    './a.sh',
  ],
  ['Cursor', inCursor({ stop: [{ command: '.cursor/hooks/a.sh' }] }), '.cursor/hooks/a.sh'],
  [
    'Gemini',
    withHandler({ type: 'command', command: '$GEMINI_PROJECT_DIR/a.sh' }, 'AfterTool', '.gemini/settings.json'),
    '$GEMINI_PROJECT_DIR/a.sh',
  ],
  [
    'Codex',
    withHandler(
      { type: 'command', command: 'sh `git rev-parse --show-toplevel`/.codex/hooks/a.sh' },
      'Stop',
      '.codex/hooks.json',
    ),
    '`git rev-parse --show-toplevel`/.codex/hooks/a.sh',
  ],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  [
    "the user's project, seen from a plugin",
    inPlugin({ type: 'command', command: '"$CLAUDE_PROJECT_DIR"/a.sh; ./b.sh' }),
  ],
  [
    "a package's own script",
    {
      files: {
        ...withHandler({ type: 'command', command: RUN_SCRIPT }, 'Stop', `api/${SETTINGS}`).files,
        [`api/${SCRIPT}`]: '',
      },
    },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('suggests the sibling', async () => {
  expect(await tester.findings(withCommand(RUN_SCRIPT, { '.claude/hooks/checks.sh': '' }))).toMatchObject([
    { severity: 'error', help: "Did you mean '.claude/hooks/checks.sh'?" },
  ]);
});

test.each([
  ['a virtual environment', withCommand('.venv/bin/ruff check')],
  [
    'a template',
    { files: { 'templates/.claude/settings.json': withCommand('./a.sh').files['.claude/settings.json'] } },
  ],
])('does not look for what is added later to %s', async (_, tree) => {
  expect(await testerFor(rule).messages(tree)).toEqual([]);
});

test.each([
  ['.gemini/settings.json', 'AfterAgent', true],
  ['.github/hooks/a.json', 'preToolUse', true],
  ['.github/hooks/a.json', 'agentStop', false],
])('says whether the failure blocks: %s %s', async (path, event, blocks) => {
  const files = { [path]: { hooks: { [event]: [{ hooks: [{ type: 'command', command: './gone.sh' }] }] } } };
  const [message] = await tester.messages({ files });
  expect(message.endsWith('for a block')).toBe(blocks);
});

test('names the script that lies beside the config', async () => {
  const hooks = { version: 1, hooks: { stop: [{ command: './hooks/check.sh' }] } };
  const findings = await tester.findings({ files: { '.cursor/hooks.json': hooks, '.cursor/hooks/check.sh': '' } });
  expect(findings).toMatchObject([{ help: "Did you mean '.cursor/hooks/check.sh'?" }]);
});
