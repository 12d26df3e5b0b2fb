import { inCopilot, inCursor, inVersion, withMatcher } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './dead-matcher';

const tester = testerFor(rule);

test.each([
  ['bash', 'bash'],
  ['Edit|write', 'write'],
  ['^(bash|Edit)$', 'bash'],
  ['Shell', 'Shell'],
  ['MultiEdit', 'MultiEdit'],
  ['Edit|mcp__tracker', 'mcp__tracker'],
  ['Bash(npm publish:*)', '"Bash(npm publish:*)"'],
  ['Bash(*)', '"Bash(*)"'],
  ['Edit(src/**)|Write', '"Edit(src/**)|Write"'],
  ['Edit:*.ts', '"Edit:*.ts"'],
  ['*.ts', '"*.ts"'],
  ['tool == Bash', '"tool == Bash"'],
])('reports %s', async (matcher, marked) => {
  expect(await tester.marked(withMatcher(matcher))).toEqual([marked]);
});

test.each([
  '',
  '*',
  '.*',
  'Edit, Write',
  'Edit|MultiEdit|Write',
  'Task',
  'bash|Bash',
  'mcp__tracker__.*',
  'mcp__tracker__*',
  'mcp__my-server__get',
  'Notebook.*',
  'Task(Create|Update)',
  'Bash(Output)?',
  'Edit(.*)',
  '^(?:Edit|Write)$',
  '^(?!Read).*',
  '(.*)*x',
])('accepts %j', async (matcher) => {
  expect(await tester.messages(withMatcher(matcher))).toEqual([]);
});

test.each([
  ['a value that the event lacks', withMatcher('boot', 'SessionStart'), 'boot'],
  ['a tool of Claude Code in Gemini', withMatcher('Bash', 'BeforeTool', '.gemini/settings.json'), 'Bash'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['a newer kind of notification', withMatcher('newer_kind', 'Notification')],
  ['file names', withMatcher('.env|c++', 'FileChanged')],
  ['a part of a name in Gemini', withMatcher('write|replace', 'BeforeTool', '.gemini/settings.json')],
  ['inline flags in Codex', withMatcher('(?i)bash', 'PreToolUse', '.codex/hooks.json')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test('is an error where Cursor rejects the file', async () => {
  expect(await tester.findings(inCursor({ afterFileEdit: [{ command: 'make', matcher: '*.ts' }] }))).toMatchObject([
    { severity: 'error' },
  ]);
});

test.each([['letter case', withMatcher('edit|write'), withMatcher('Edit|Write')]])(
  'fixes %s',
  async (_, wrong, right) => {
    const fixed = Object.entries(await tester.fixed(wrong)).map(([path, text]) => [path, JSON.parse(text)]);
    expect(Object.fromEntries(fixed)).toEqual(right.files);
  },
);

test.each([
  ['MCP:.*', []],
  ['Shell|MCP:search', []],
  ['Bash|Shell', []],
  ['Bash', ['Bash']],
  ['Shell(git *)', ['"Shell(git *)"']],
])("knows Cursor's tool names: %s", async (matcher, marked) => {
  expect(await tester.marked(inCursor({ preToolUse: [{ matcher, command: 'make' }] }))).toEqual(marked);
});

test('knows what Codex calls its shell', async () => {
  expect(await tester.marked(withMatcher('bash', 'PreToolUse', '.codex/hooks.json'))).toEqual(['bash']);
  expect(await tester.marked(withMatcher('Bash|apply_patch', 'PreToolUse', '.codex/hooks.json'))).toEqual([]);
});

const TREES = {
  claude: (matcher) => withMatcher(matcher),
  'old claude': (matcher) => inVersion('2.1.112', withMatcher(matcher)),
  codex: (matcher) => withMatcher(matcher, 'PreToolUse', '.codex/hooks.json'),
  gemini: (matcher) => withMatcher(matcher, 'BeforeTool', '.gemini/settings.json'),
  'gemini start': (matcher) => withMatcher(matcher, 'SessionStart', '.gemini/settings.json'),
  preToolUse: (matcher) => inCopilot({ preToolUse: [{ matcher, bash: 'make' }] }),
  PreToolUse: (matcher) => inCopilot({ PreToolUse: [{ matcher, bash: 'make' }] }),
};

test.each([
  ['claude', ['Edit Write', 'Edit;Write', 'Edit.* | Write'], ['Edit | Write', ' Write']],
  ['old claude', ['Edit, Write'], ['Edit|Write']],
  [
    'codex',
    ['shell', 'Bash,Edit', 'Read|Grep', '(?!a)Bash', 'mcp__docs'],
    ['Edit|Write|MultiEdit', 'Bas.*', 'update_plan'],
  ],
  ['gemini', ['write_file, replace'], [' write_file ']],
  ['gemini start', ['startup|resume', '.*', 'compact'], ['startup', '*']],
  ['preToolUse', ['*', '', 'Bash', 'shell', 'view,edit'], ['.*', 'bash|edit', 'Bash|bash']],
  ['PreToolUse', ['Edit, Read', 'shell'], ['*', 'Bash', 'view']],
])('reads matchers as %s does', async (name, dead, alive) => {
  for (const matcher of dead) expect(await tester.messages(TREES[name](matcher)), matcher).not.toEqual([]);
  for (const matcher of alive) expect(await tester.messages(TREES[name](matcher)), matcher).toEqual([]);
});

test('puts bars between names', async () => {
  const fixed = await tester.fixed(withMatcher('Edit Write'), { aggressive: true });
  expect(JSON.parse(fixed['.claude/settings.json'])).toEqual(withMatcher('Edit|Write').files['.claude/settings.json']);
});
