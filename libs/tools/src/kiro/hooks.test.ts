import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, test } from 'vitest';

const HOOK = { name: 'lint', trigger: 'PostFileSave', matcher: '\\.ts$', action: { type: 'command', command: 'make' } };
const listed = (change) => ({ '.kiro/hooks/a.json': { version: 'v1', hooks: [{ ...HOOK, ...change }] } });
const legacy = (when, action) => ({
  '.kiro/hooks/a.kiro.hook': `{ "when": { "type": "${when}" }, "then": ${action} }`,
});
const ASK = '{ "type": "askAgent", "prompt": "Check it." }';

test.each([
  ['a hook', listed({}), []],
  ['a former trigger', listed({ trigger: 'fileEdited' }), ['hooks/unknown-event']],
  ['a glob for a matcher', listed({ matcher: '**/*.ts' }), ['hooks/dead-matcher']],
  ['a former action', listed({ action: { type: 'runCommand', command: 'make' } }), ['hooks/invalid-handler']],
  ['no trigger', listed({ trigger: undefined }), ['hooks/invalid-file']],
  ['a missing script', listed({ action: { type: 'command', command: 'sh a.sh' } }), ['hooks/script-missing']],
  ['the same, switched off', listed({ action: { type: 'command', command: 'sh a.sh' }, enabled: false }), []],
  ['one hook as the whole file', { '.kiro/hooks/a.json': HOOK }, ['hooks/missing-wrapper']],
  ['the former format', legacy('fileEdited', ASK), []],
  ['a made-up event in it', legacy('onSave', ASK), ['hooks/unknown-event']],
  ['no prompt in it', legacy('fileEdited', '{ "type": "askAgent" }'), ['hooks/invalid-handler']],
  [
    "an agent's hook",
    { '.kiro/agents/a.json': { name: 'a', hooks: { preToolUse: [{ matcher: '@git/*', command: 'make' }] } } },
    [],
  ],
])('judges %s', async (_, files, rules) => {
  const { findings } = await withTree({ files }, (cwd) => lint({ cwd, select: ['hooks'] }));
  expect(findings.map(({ rule }) => rule)).toEqual(rules);
});
