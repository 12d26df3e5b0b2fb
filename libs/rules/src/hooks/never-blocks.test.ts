import { inCopilot, withHandler, withScript } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './never-blocks';

const tester = testerFor(rule);
const inline = (command, more = {}, file = undefined) =>
  withHandler({ type: 'command', command, ...more }, 'PreToolUse', file);
const shell = (body, event = 'PreToolUse') => withScript(`#!/bin/bash\n${body}\n`, 'guard.sh', event);
const saying = (text, status = 1) => `if grep -q x; then\n  echo "${text}" >&2\n  exit ${status}\nfi`;
const python = (status) =>
  withScript(
    `#!/usr/bin/env python3\nif bad:\n    print(\n        "Blocked: no",\n        file=sys.stderr,\n    )\n    sys.exit(${status})\n`,
    'guard.py',
    'PreToolUse',
  );
const startedAs = (command) => ({ files: { ...inline(command).files, 'guard.sh': saying('Blocked', 2) } });

test.each([
  ['status 1', shell(saying('Blocked: frozen')), 'line 4'],
  ['status 1 with CRLF', shell(saying('Blocked: frozen').replaceAll('\n', '\r\n')), 'line 4'],
  ['a softer word', shell(saying('Do not edit generated files')), 'exits with 1'],
  ['status 0', shell(saying('BLOCKED: frozen', 0)), 'exits with 0'],
  ['Python', python(1), 'line 7'],
  [
    'JavaScript',
    withScript(
      "#!/usr/bin/env node\nif (bad) {\n  console.error('Denied');\n  process.exit(1);\n}\n",
      'a.js',
      'PreToolUse',
    ),
    'line 4',
  ],
  ['a silent match', inline("jq -r .tool_input.command | grep -q 'rm -rf' && exit 1 || exit 0"), 'exits with 1'],
  ['a one-liner', inline(`node -e "if (a) { console.error('BLOCKED'); process.exit(1) }"`), 'exits with 1'],
  ['a hook in the background', inline(saying('No', 2), { async: true }), 'async'],
  ['a hidden status', startedAs('bash guard.sh || true'), 'hides'],
  ['a reason on standard output in Codex', inline('echo no; exit 2', {}, '.codex/hooks.json'), 'standard error'],
  ['a decision at the top level', inline(`echo '{"permissionDecision": "deny"}'`), 'hookSpecificOutput'],
  ["another tool's decision", inline(`echo '{"decision": "deny"}'`), "'decision'"],
])('reports %s', async (_, tree, words) => {
  expect(await tester.messages(tree)).toEqual([expect.stringContaining(words)]);
});

test.each([
  ['status 2', shell(saying('Blocked', 2))],
  ['status 2 in Python', python(2)],
  ['a failure of its own', shell(saying('jq is not installed'))],
  ['a warning', shell(saying('Warning: a protected file (non-blocking)'))],
  ['an event that blocks nothing', shell(saying('Blocked'), 'SessionStart')],
  ['a printed decision', shell(`echo '{"decision":"block"}'\n${saying('Blocked')}`)],
  [
    'a full decision',
    inline(`echo '{"hookSpecificOutput":{"hookEventName":"PreToolUse","permissionDecision":"deny"}}'`),
  ],
  ['onFailure', inline(saying('Blocked'), { onFailure: 'block' })],
  ['a status that is passed on', startedAs('bash guard.sh || exit $?')],
  [
    'Copilot, where any failure denies',
    { ...inCopilot({ preToolUse: [{ bash: saying('Blocked') }] }), checksNothing: true },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});
