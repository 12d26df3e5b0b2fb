import { createTree } from '@nx/devkit/testing';
import { expect, it } from 'vitest';
import init from './init-generator';
import { faultOfNxVersion } from './nx-package';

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
  expect(await initialised(files)).toEqual(files);
});

it('applies the options of a second run, and keeps the others', async () => {
  const first = await initialised({ 'nx.json': '{ "plugins": ["other"] }' });
  const second = await initialised(first, { singleTask: true, preset: 'strict' });
  const third = await initialised(second, { targetName: 'harness' });
  const options = { singleTask: true, targetName: 'harness' };
  expect(JSON.parse(third['nx.json']).plugins).toEqual(['other', { plugin: 'agentlint/plugin', options }]);
  expect(third['agentlint.json']).toBe(first['agentlint.json'].replace('recommended', 'strict'));
  expect((await initialised(third, { singleTask: false }))['nx.json']).toContain('"singleTask": false');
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

it('keeps our projects out of every release that would take them', async () => {
  const ours = ['!agentlint-workspace', '!agentlint-inputs'];
  const groups = { all: { projects: '*' }, libs: { projects: ['libs/*'] }, earlier: { projects: ['*', ours[0]] } };
  const files = await initialised({ 'nx.json': JSON.stringify({ release: { projects: ['!*-e2e'], groups } }) });
  expect(JSON.parse(files['nx.json']).release).toEqual({
    projects: ['!*-e2e', ...ours],
    groups: { all: { projects: ['*', ...ours] }, libs: groups.libs, earlier: { projects: ['*', ...ours] } },
  });
  expect(await initialised(files)).toEqual(files);
});

it('names the cause where it cannot go on', async () => {
  await expect(initialised({ 'nx.json': '{ "plugins": 3 }' })).rejects.toThrow('nx.json: Cannot add to this file');
  await expect(initialised({ 'nx.json': '{}' }, { packs: ['note'] })).rejects.toThrow("'notes'");
});

it('refuses too old an Nx', () => {
  for (const version of ['19.0.0', '20.8.4']) expect(faultOfNxVersion(version)).toContain(`has ${version}`);
  const working = ['21.0.0', '22.1.3', '23.0.0-beta.1', '25.0.0', '0.0.0-pr-1', undefined];
  expect(working.filter(faultOfNxVersion)).toEqual([]);
});

it('turns on a pack that is off, and the notes pack for a notes folder', async () => {
  const files = await initialised(
    { 'nx.json': '{}', 'agentlint.json': '{ "docs": false }' },
    { packs: ['docs'], notesFolder: 'memo' },
  );
  expect(files['agentlint.json']).toBe('{ "docs": true }');
  expect(JSON.parse(files['memo/agentlint.json']).notes).toEqual({});
});

it('loses no byte of a file that is not UTF-8', async () => {
  const tree = createTree();
  tree.write('.gitignore', Buffer.from('donn\xe9es/\n', 'latin1'));
  await init(tree, {});
  expect(tree.read('.gitignore').toString('latin1')).toBe('donn\xe9es/\n.agentlint/reports\n');
  await expect(initialised({ 'nx.json': Buffer.from('{ "a": "\xe9" }', 'latin1') })).rejects.toThrow('not UTF-8');
});
