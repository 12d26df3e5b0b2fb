import { createTree } from '@nx/devkit/testing';
import { expect, it } from 'vitest';
import init, { checkNxVersion } from './init-generator';

async function initialised(files, options = {}) {
  const tree = createTree();
  for (const [path, text] of Object.entries(files)) tree.write(path, text);
  await init(tree, options);
  return Object.fromEntries(tree.listChanges().map(({ path, content }) => [path, content.toString()]));
}

it('scaffolds, registers the plugin and has git ignore the reports', async () => {
  const files = await initialised({ 'nx.json': '{}\n', '.gitignore': 'dist' });
  expect(JSON.parse(files['nx.json'])).toEqual({ plugins: ['agentlint/plugin'] });
  expect(JSON.parse(files['agentlint.json']).$schema).toContain('agentlint.schema.json');
  expect(files['.gitignore']).toBe('dist\n.agentlint/reports\n');
  expect(files).toHaveProperty(['.agentlintignore']);
  expect(await initialised(files, { singleTask: true })).toEqual(files);
});

it('keeps what the user wrote', async () => {
  const own = {
    'agentlint.json': '// ours\n{}\n',
    '.agentlintignore': 'old/\n',
    '.gitignore': '/.agentlint/reports/\r\n',
  };
  const files = await initialised({ ...own, 'nx.json': '{\n\t// why\n\t"plugins": [\n\t\t"other" // first\n\t]\n}\n' });
  expect(files).toMatchObject(own);
  expect(files['nx.json']).toMatch(/\t\/\/ why\n[^]*"other",[^]*\t\t"agentlint\/plugin"/);
  expect(files['nx.json']).toContain('// first');
});

it("passes on the plugin's options", async () => {
  const files = await initialised({ 'nx.json': '{}' }, { singleTask: true, targetName: 'harness' });
  const options = { singleTask: true, targetName: 'harness' };
  expect(JSON.parse(files['nx.json']).plugins).toEqual([{ plugin: 'agentlint/plugin', options }]);
});

it("keeps the root task's project out of a release of every project", async () => {
  const groups = { all: { projects: '*' }, libs: { projects: ['libs/*'] } };
  const files = await initialised({ 'nx.json': JSON.stringify({ release: { projects: ['*', '!e2e'], groups } }) });
  expect(JSON.parse(files['nx.json']).release).toEqual({
    projects: ['*', '!e2e', '!agentlint-workspace'],
    groups: { all: { projects: ['*', '!agentlint-workspace'] }, libs: groups.libs },
  });
});

it('names the cause where it cannot go on', async () => {
  await expect(initialised({ 'nx.json': '{ "plugins": 3 }' })).rejects.toThrow('nx.json: Cannot add to this file');
  await expect(initialised({ 'nx.json': '{}' }, { packs: ['note'] })).rejects.toThrow("'notes'");
});

it('refuses too old an Nx', () => {
  for (const version of ['21.9.0', '22.6.5']) expect(() => checkNxVersion(version)).toThrow(`has ${version}`);
  for (const version of ['22.7.0', '23.0.0-beta.1', '24.1.1']) expect(() => checkNxVersion(version)).not.toThrow();
});
