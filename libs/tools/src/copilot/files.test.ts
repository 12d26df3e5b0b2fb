import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const found = (files) =>
  withTree({ files }, async (cwd) =>
    (await lint({ cwd, workers: 0 })).findings.map(({ severity, rule }) => `${severity} ${rule}`),
  );

it.each([
  ['hooks: { PostToolUse: [{ type: command, command: "true", windows: "true", timeout: 5 }] }', []],
  ['hooks: format', ['error frontmatter/wrong-type']],
  ['hooks: [format]', ['error frontmatter/wrong-type']],
  ['hooks:', ['error frontmatter/wrong-type']],
  ['hooks: { sessionStart: format }', ['error hooks/invalid-structure']],
  ['hooks: { sessionStart: [{ type: command }] }', ['error hooks/invalid-handler']],
  ['hooks: { sessionStart: [{ bash: "true", args: [a] }] }', ['warning hooks/invalid-handler']],
  ['hooks: { sessionBegin: [{ bash: "true" }] }', ['error hooks/unknown-event']],
  ['hooks: { preToolUse: [{ matcher: "(", bash: "true" }] }', ['error hooks/dead-matcher']],
  ['mcp-servers: { docs: docs-server }', ['error mcp/wrong-type']],
])('judges an agent with %s', async (line, expected) => {
  const agent = `---\ndescription: Ships a release\n${line}\n---\n\nTag it first.\n`;
  expect(await found({ '.github/agents/ship.agent.md': agent })).toEqual(expected);
});

it('does not look for the script of a hook whose folder is mistyped', async () => {
  const hooks = { sessionStart: [{ bash: 'bash ./start.sh', cwd: ['scripts'] }] };
  const files = { '.github/hooks/start.json': { version: 1, hooks }, 'scripts/start.sh': 'true\n' };
  expect(await found(files)).toEqual(['error hooks/invalid-handler']);
});

const HOOKS = { version: 1, hooks: { sessionStart: [{ bash: 'true' }] } };

it.each([
  ['.github/hooks.json', HOOKS, ['warning layout/wrong-place']],
  ['.github/copilot/hooks.json', HOOKS, ['warning layout/wrong-place']],
  ['.github/hooks.json', [{ url: 'https://ci.example/push' }], []],
  ['.github/copilot/lsp.json', { lspServers: {} }, ['warning layout/wrong-place']],
])('judges the place of %s with %j', async (path, content, expected) => {
  expect(await found({ [path]: content })).toEqual(expected);
});
