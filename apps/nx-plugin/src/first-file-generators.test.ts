import fs from 'node:fs';
import { createTree } from '@nx/devkit/testing';
import { defineRule, lint, openSession, RuleTester, withTree, writeTree } from '@agentlint/api';
import { harnessOf } from '@agentlint/harness';
import { TOOLBOX } from '@agentlint/tools';
import { expect, it, vi } from 'vitest';
import { agent, instructions, rule, skill } from './first-file-generators';
import init from './init-generator';

vi.spyOn(console, 'log').mockImplementation(() => {});

const ALL = TOOLBOX.tools.map(({ id }) => id);
const workspace = (platforms, more = {}) => ({
  files: { 'nx.json': {}, 'libs/api/project.json': { name: 'api' }, 'agentlint.json': { platforms }, ...more },
});

/** Nx's test tree comes with a `.prettierrc`. */
function treeAt(root) {
  const tree = Object.assign(createTree(), { root });
  tree.delete('.prettierrc');
  return tree;
}

/** Runs a generator as Nx does, and gives the paths that it wrote. */
async function generate(root, generator, options) {
  const tree = treeAt(root);
  const finish = await generator(tree, options);
  const files = Object.fromEntries(tree.listChanges().map(({ path, content }) => [path, content]));
  writeTree(root, { files });
  await finish();
  return Object.keys(files);
}

const problemsIn = async (cwd, preset = 'strict') => {
  const { findings, failures = [] } = await lint({ cwd, preset });
  return [...findings.filter(({ severity }) => severity !== 'info'), ...failures];
};

it.each([
  [ALL, undefined],
  [ALL, 'api'],
  [['claude'], 'api'],
  [['gemini', 'opencode'], undefined],
])('writes for %j in %s what lints clean and loads', (platforms, project) =>
  withTree(workspace(platforms), async (root) => {
    const description = 'Use when: a "release" is due,\nor #1 asks';
    await generate(root, instructions, { project });
    await generate(root, skill, { project, name: 'release', description });
    await generate(root, agent, { project, name: 'reviewer', description });
    expect(await problemsIn(root)).toEqual([]);
    const folder = project ? 'libs/api' : '';
    for (const tool of TOOLBOX.tools.filter(({ id, load }) => load && platforms.includes(id))) {
      const has = harnessOf(tool, folder, openSession({ root }).workspace);
      const listed = { description: description.replace('\n', ' ') };
      expect(
        has.instructions.files.map(({ file }) => file),
        tool.id,
      ).toContain(project ? 'libs/api/AGENTS.md' : 'AGENTS.md');
      expect(has.skills, tool.id).toMatchObject([{ name: 'release', ...listed }]);
      expect(has.agents, tool.id).toMatchObject(tool.id === 'pi' ? [] : [{ name: 'reviewer', ...listed }]);
    }
  }),
);

it('writes one skill, and links it only for a tool that looks elsewhere', async () => {
  await withTree(workspace(['claude', 'cursor']), async (root) => {
    expect(await generate(root, skill, { name: 'ship' })).toEqual(['.claude/skills/ship/SKILL.md']);
    expect(fs.existsSync(`${root}/.agents`)).toBe(false);
  });
  await withTree(workspace(['claude', 'codex']), async (root) => {
    expect(await generate(root, skill, { name: 'ship' })).toEqual(['.agents/skills/ship/SKILL.md']);
    expect(fs.readlinkSync(`${root}/.claude/skills/ship`)).toBe('../../.agents/skills/ship');
  });
  const linked = {
    ...workspace(['claude', 'codex'], { '.agents/skills/README.md': '' }),
    symlinks: { '.claude/skills': '../.agents/skills' },
  };
  await withTree(linked, async (root) => {
    expect(await generate(root, skill, { name: 'ship' })).toEqual(['.agents/skills/ship/SKILL.md']);
  });
});

it('writes a skill twice for a team that has no links', () =>
  withTree(
    workspace([], { 'agentlint.json': { platforms: ['claude', 'codex'], sync: { links: 'never' } } }),
    async (root) => {
      const paths = ['.agents/skills/ship/SKILL.md', '.claude/skills/ship/SKILL.md'];
      expect(await generate(root, skill, { name: 'ship' })).toEqual(paths);
      expect(await problemsIn(root)).toEqual([]);
    },
  ));

it('tells the tools from files that are not on disk yet', async () => {
  const tree = createTree();
  tree.write('.gemini/settings.json', '{}');
  await instructions(tree, {});
  expect(tree.read('GEMINI.md', 'utf8')).toBe('@./AGENTS.md\n');
});

it.each([
  [instructions, {}, /^CLAUDE\.md: It exists/],
  [skill, { name: 'ship' }, /^\.claude\/skills\/ship: It exists/],
  [skill, { name: '../ship' }, /cannot be a name/],
  [skill, { name: 'tag', description: 'long '.repeat(400) }, /Nothing was written: .*description/],
  [skill, { name: 'tag', project: 'apii' }, /apii/],
  [agent, { name: 'old' }, /^\.claude\/agents\/old\.md: It exists/],
  [agent, { name: 'reviewer' }, /^\.claude\/agents\/old\.md: Claude Code knows this as 'reviewer'/],
  [rule, { name: 'ours' }, /ours\.cjs: It exists/],
  [rule, { name: 'drift/link-missing' }, /built-in/],
])('refuses case %#, and writes nothing', (generator, options, message) => {
  const files = {
    'CLAUDE.md': '# Harbor\n',
    '.claude/skills/ship/SKILL.md': 'Ours.\n',
    '.claude/agents/old.md': '---\nname: reviewer\ndescription: Reviews\n---\n\nReview.\n',
    'tools/agentlint/ours.cjs': '',
  };
  return withTree(workspace(['claude', 'codex'], files), async (root) => {
    const tree = treeAt(root);
    await expect(generator(tree, options)).rejects.toThrow(message);
    expect(tree.listChanges()).toEqual([]);
  });
});

it('writes a rule that is in force in the project, and passes its test', () => {
  const note = '# Harbor\n\nFIXME: say more.\n';
  const files = {
    'libs/api/agentlint.json': '{\n  "preset": "recommended", // ours\n}\n',
    'libs/api/AGENTS.md': note,
    'AGENTS.md': note,
  };
  return withTree(workspace(['codex'], files), async (root) => {
    const [rulePath, testPath] = await generate(root, rule, { name: 'no-fixme', project: 'api' });
    expect(fs.readFileSync(`${root}/libs/api/agentlint.json`, 'utf8')).toContain('"recommended", // ours\n  "plugins"');
    const ran = [];
    const modules = { agentlint: { defineRule, RuleTester }, 'node:test': { test: (_, body) => ran.push(body()) } };
    const load = (path) => {
      const exports = {};
      new Function('require', 'exports', fs.readFileSync(`${root}/${path}`, 'utf8'))((name) => modules[name], exports);
      return exports;
    };
    modules['./no-fixme.cjs'] = load(rulePath);
    load(testPath);
    expect(await Promise.all(ran)).toHaveLength(1);
    writeTree(root, { files: { 'node_modules/agentlint/index.js': 'exports.defineRule = (rule) => rule;' } });
    const found = (await problemsIn(root, 'recommended')).filter((one) => !one.rule?.startsWith('context/'));
    expect(found).toMatchObject([{ file: 'libs/api/AGENTS.md', rule: 'house/no-fixme' }]);
  });
});

it('adds the hook through init', async () => {
  const tree = createTree();
  await init(tree, { hooks: ['claude'], hooksIn: ['libs/api'] });
  for (const folder of ['.', 'libs/api'])
    expect(tree.read(`${folder}/.claude/settings.json`, 'utf8')).toContain('agentlint hook');
});
