import { inCopilot, withHandler, withScript } from '@agentlint/harness/hooks/examples';
import { testerFor } from '@agentlint/testing';
import { expect, test } from 'vitest';
import rule from './unknown-input';

const tester = testerFor(rule);
const inline = (command, event = 'PreToolUse') => withHandler({ type: 'command', command }, event);
const bash = (body) => withScript(`#!/bin/bash\n${body}\n`, 'a.sh', 'PreToolUse');
const python = (body) =>
  withScript(`#!/usr/bin/env python3\ndata = json.load(sys.stdin)\n${body}\n`, 'a.py', 'PreToolUse');

test.each([
  ['an argument at the top', inline(`jq -r '.command // empty'`), "Read 'tool_input.command'."],
  ['a saved input', bash('INPUT=$(cat)\nt=$(echo "$INPUT" | jq -r .tool)'), "Read 'tool_name'."],
  ['Python', python('args = data.get("parameters", {})'), "Read 'tool_input'."],
  ["another tool's field", inCopilot({ preToolUse: [{ bash: 'jq -r .tool_name' }] }), "Read 'toolName'."],
  ['a placeholder', inline('prettier {{file_path}}'), "Read 'tool_input' from the JSON on standard input."],
  ['an argument', bash('FILE="$1"\nprettier "$FILE"'), "Read 'tool_input' from the JSON on standard input."],
])('reports %s', async (_, tree, help) => {
  expect(await tester.findings(tree)).toMatchObject([{ help }]);
});

test.each([
  ['a second step', inline('jq .tool_input | jq -r .command')],
  ['another file', inline('jq -r .path config.json')],
  ['another event', inline('jq -r .file_path', 'FileChanged')],
  ['names for several tools', python('name = data.get("toolName") or data.get("tool_name")')],
  ["Copilot's other spelling", inCopilot({ PreToolUse: [{ bash: 'jq -r .tool_name' }] })],
  ["a function's argument", bash('check() {\n  file="$1"\n}')],
  [
    'an argument that is passed',
    { files: { ...inline('sh a.sh "$(jq -r .tool_input.file_path)"').files, 'a.sh': 'FILE="$1"\n' } },
  ],
])('accepts %s', async (_, tree) => {
  expect(await tester.messages(tree)).toEqual([]);
});
