import { inPlugin, withCommand, withHandler } from '@agentlint/harness/hooks/examples';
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
