import { inPlugin, inVersion, withCommand, withHandler } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unexpanded-variable';

const tester = testerFor(rule);
const inGemini = (command) => withHandler({ type: 'command', command }, 'AfterAgent', '.gemini/settings.json');
const PLUGIN = inPlugin({ type: 'command', command: "node '${CLAUDE_PLUGIN_ROOT}/a.js'" });
const withArgs = (path) => withHandler({ type: 'command', command: 'node', args: [path] });

test.each([
  ['a folder to change to', withCommand("cd '${CLAUDE_PROJECT_DIR}' && make"), 1],
  ["a plugin's root", PLUGIN, 1],
  ['the same where the tool replaced it', inVersion('2.1.112', PLUGIN), 0],
  ['code for another shell', withCommand("bash -c '$CLAUDE_PROJECT_DIR/a.sh'"), 0],
  ['what Gemini CLI replaces', inGemini("'$GEMINI_PROJECT_DIR/a.sh'"), 0],
  ['what it does not', inGemini("'${GEMINI_PROJECT_DIR}/a.sh'"), 1],
  ['an argument without braces', withArgs('$CLAUDE_PROJECT_DIR/a.js'), 1],
  ['an argument in quotes', withArgs('"${CLAUDE_PROJECT_DIR}/a.js"'), 1],
  ['a plain argument', withArgs('${CLAUDE_PROJECT_DIR}/a.js'), 0],
])('judges %s', async (_, tree, count) => {
  expect(await tester.messages(tree)).toHaveLength(count);
});
