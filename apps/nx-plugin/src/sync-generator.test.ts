import fs from 'node:fs';
import { withTree } from '@agentlint/testing';
import { createTree } from '@nx/devkit/testing';
import { expect, it } from 'vitest';
import init from './init-generator';
import sync from './sync-generator';

const files = {
  'agentlint.json': { platforms: ['claude', 'gemini'] },
  'AGENTS.md': '# Shop\n\nKeep changes small.\n',
  '.agents/skills/ship/SKILL.md': '---\nname: ship\ndescription: Use to ship.\n---\n\nTag it.\n',
};
const treeAt = (root) => Object.assign(createTree(), { root });
const changed = (tree) => tree.listChanges().flatMap(({ path }) => (path === '.prettierrc' ? [] : path));

it('puts text into the tree, and makes links in its callback', () =>
  withTree({ files }, async (root) => {
    const tree = treeAt(root);
    const callback = await sync(tree, {});
    expect([changed(tree), fs.existsSync(`${root}/.claude`)]).toEqual([['GEMINI.md'], false]);
    callback();
    expect(fs.readlinkSync(`${root}/.claude/skills/ship`)).toBe('../../.agents/skills/ship');
  }));

it('shows nx sync a change while only a link is missing, and none afterwards', () =>
  withTree({ files: { ...files, 'GEMINI.md': '@./AGENTS.md\n' } }, async (root) => {
    const [first, second] = [treeAt(root), treeAt(root)];
    const { callback, outOfSyncDetails } = await sync(first);
    expect(changed(first)).toEqual(['.agentlint/reports/pending-links.txt']);
    expect(outOfSyncDetails).toEqual([expect.stringContaining('.claude/skills/ship')]);
    callback();
    await sync(second);
    expect(changed(second)).toEqual([]);
  }));

it('is registered by init --sync, beside the plugin', async () => {
  const tree = createTree();
  tree.write('nx.json', '{}\n');
  for (const _ of [1, 2]) await init(tree, { sync: true });
  expect(JSON.parse(tree.read('nx.json', 'utf8'))).toEqual({
    plugins: ['agentlint/plugin'],
    sync: { globalGenerators: ['agentlint:sync'] },
  });
});
