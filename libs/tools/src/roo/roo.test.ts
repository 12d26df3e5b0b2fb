import { lint } from '@agentlint/api';
import { withTree } from '@agentlint/testing';
import { expect, it } from 'vitest';

const skill = (name) => `---\nname: ${name}\ndescription: Use to ship\n---\n\nShip it.\n`;
const servers = (tracker) => ({ '.roo/mcp.json': { mcpServers: { tracker } } });
const found = (files) =>
  withTree({ files: { 'package.json': { scripts: { test: 'vitest' } }, ...files } }, async (cwd) =>
    (await lint({ cwd })).findings.map(({ severity, rule }) => `${severity} ${rule}`),
  );

it('finds nothing in sound files', async () => {
  const files = {
    '.roo/rules/testing.md': '# Testing\n\nRun `npm run test` after each change.\n',
    '.roo/skills-code/ship/SKILL.md': skill('ship'),
    '.roo/commands/ship.md': '---\ndescription: Ships the branch\nmode: code\n---\n\nShip it.\n',
    ...servers({ command: 'tracker', env: { TOKEN: '${env:TRACKER_TOKEN}' }, alwaysAllow: ['search'], timeout: 60 }),
  };
  expect(await found(files)).toEqual([]);
});

it.each([
  ['warning drift/script-missing', { '.roo/rules-code/testing.md': '# Testing\n\nRun `npm run unit` first.\n' }],
  ['error skills/name-mismatch', { '.roo/skills/ship/SKILL.md': skill('deploy') }],
  ['warning layout/wrong-name', { '.roo/skills/ship/skill.md': skill('ship') }],
  ['error frontmatter/invalid', { '.roo/commands/ship.md': '---\ndescription: Use when: done\n---\n\nShip it.\n' }],
  ['error mcp/unknown-type', servers({ type: 'http', url: 'https://tracker.shop.io/mcp' })],
  ['error mcp/wrong-type', servers({ command: 'tracker', alwaysAllow: 'search' })],
])('reports %s', async (finding, files) => {
  expect(await found(files)).toEqual([finding]);
});
