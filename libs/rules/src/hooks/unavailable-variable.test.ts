import { inPlugin, withCommand, withHandler, withScript } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unavailable-variable';

const tester = testerFor(rule);
const HTTP = { type: 'http', url: 'https://example.com', headers: { Authorization: 'Bearer $TOKEN' } };

test.each([
  ['user config in a shell', inPlugin({ type: 'command', command: 'make ${user_config.goal}' }), '${user_config.goal}'],
  ['an unlisted variable in a header', withHandler(HTTP), '$TOKEN'],
  ['the plugin root in settings', withCommand('"$CLAUDE_PLUGIN_ROOT"/a.sh'), '$CLAUDE_PLUGIN_ROOT'],
])('reports %s', async (_, tree, marked) => {
  expect(await tester.marked(tree)).toEqual([marked]);
});

test.each([
  ['user config with args', inPlugin({ type: 'command', command: '${user_config.tool}', args: [] })],
  ['a listed variable', withHandler({ ...HTTP, allowedEnvVars: ['TOKEN'] })],
  ['the plugin root with a default', withCommand('"${CLAUDE_PLUGIN_ROOT:-.}"/a.sh')],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});

test.each([
  ['prettier --write $CLAUDE_FILE_PATHS', ['$CLAUDE_FILE_PATHS']],
  ['check "$TOOL_INPUT_file_path"', ['$TOOL_INPUT_file_path']],
  ['TOOL_NAME=$(jq -r .tool_name); echo "$TOOL_NAME"', []],
  ['echo A=1 >> "$CLAUDE_ENV_FILE"', []],
])('knows that input comes on standard input: %s', async (command, marked) => {
  expect(await tester.marked(withCommand(command))).toEqual(marked);
});

const inCodex = (command) => withHandler({ type: 'command', command }, 'Stop', '.codex/hooks.json');
const inSkill = (command) => ({
  files: {
    '.claude/skills/a/SKILL.md': `---\nhooks: ${JSON.stringify({ Stop: [{ hooks: [{ type: 'command', command }] }] })}\n---\n`,
  },
});
const bash = (body) => withScript(`#!/bin/bash\n${body}\n`);
const python = (body) => withScript(`#!/usr/bin/env python3\n${body}\n`, 'a.py');

test.each([
  ['a message with a keyword in it', withCommand('a "$CLAUDE_FILE_PATH" || echo "look for b"'), 1],
  ['a variable piped to jq', bash('a=$(echo "$CLAUDE_TOOL_INPUT" | jq .a)'), 1],
  ['a here-string', bash('jq .a <<< "$CLAUDE_TOOL_INPUT"'), 1],
  ['an empty default', bash('a="${TOOL_INPUT:-}"'), 1],
  ['Python', python('a = os.environ.get("CLAUDE_TOOL_INPUT", "{}")'), 1],
  ['Python that reads its input too', python('a = os.environ.get("CLAUDE_TOOL_INPUT") or sys.stdin.read()'), 0],
  ['a default from the input', bash('a="${CLAUDE_TOOL_INPUT:-$(cat)}"'), 0],
  ['a library that may set it', bash('. ./lib.sh\necho "$TOOL_NAME"'), 0],
  ['a plain name in a command', withCommand('prettier --write "$FILE"'), 1],
  ['the same, assigned', withCommand('for file in a b; do c "$file"; done'), 0],
  ['a comment', bash('# not $CLAUDE_TOOL_INPUT'), 0],
  ['read', withCommand('jq -r .tool_name | { read -r TOOL_NAME; echo "$TOOL_NAME"; }'), 0],
  ["another tool's folder", inCodex('cd "$CLAUDE_PROJECT_DIR" && make'), 1],
  ['a made-up folder', inCodex('"$CODEX_PROJECT_DIR"/a.sh'), 1],
  ['a folder that is tested first', inCodex('[ -n "$CLAUDE_PROJECT_DIR" ] || make'), 0],
  ["a skill's folder", inSkill('node "${CLAUDE_SKILL_DIR}/a.js"'), 1],
  ['the plugin root in a skill', inSkill('node "${CLAUDE_PLUGIN_ROOT}/a.js"'), 0],
])('judges %s', async (_, tree, count) => {
  expect(await tester.messages(tree)).toHaveLength(count);
});
