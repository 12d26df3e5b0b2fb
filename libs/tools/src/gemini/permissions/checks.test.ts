import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const found = (files) =>
  withTree({ files }, async (cwd) =>
    (await lint({ cwd, workers: 0 })).findings.map(({ severity, rule }) => `${severity} ${rule}`),
  );

it.each([
  ['run_shell_command', []],
  ['run_shell_command(rm -rf)', ['warning permissions/never-consulted']],
  ['Bash(rm -rf)', ['warning permissions/unknown-tool']],
])('judges an extension that excludes %s', async (entry, expected) => {
  const manifest = { name: 'kit', version: '1.0.0', excludeTools: [entry] };
  expect(await found({ 'gemini-extension.json': manifest })).toEqual(expected);
});

it("reports a policy's mistyped tool once", async () => {
  const files = {
    '.gemini/settings.json': { policyPaths: ['.gemini/policies'] },
    '.gemini/policies/team.toml': '[[rule]]\ntoolName = 7\ncommandPrefix = "rm"\ndecision = "deny"\npriority = 1\n',
  };
  expect(await found(files)).toEqual(['error settings/wrong-type']);
});
