import fs from 'node:fs';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NX_JSON, NxWorkspace } from './testing/nx-workspace';
import { agent, project, DOUBTFUL_COMMAND } from './testing/samples';

const AGENT = '.claude/agents/reviewer.md';
const PYPROJECT = '[project]\nname = "kit"\nversion = "1.0.0"\n\n[tool.toolint]\nselect = ["ATL101"]\n';
/** Makes a project of each folder with a site.json, as the plugins for other languages do. */
const SITE_PLUGIN = `exports.createNodes = exports.createNodesV2 = ['**/site.json', (files) =>
  files.map((file) => [file, { projects: { [file.replace('/site.json', '')]: { name: 'site' } } }])];`;

describe('only the tasks that a change concerns run', () => {
  let workspace;
  const edit = (files) => workspace.write({ files });
  const affected = async () => {
    const { executed } = await workspace.agrees('affected -t agentlint --base=HEAD');
    workspace.commit();
    return executed;
  };

  beforeAll(async () => {
    workspace = new NxWorkspace({
      files: {
        'nx.json': { ...NX_JSON, plugins: ['agentlint/plugin', './site-plugin.cjs'] },
        'site-plugin.cjs': SITE_PLUGIN,
        'tsconfig.base.json': {},
        'CLAUDE.md': '# Root\n\nSee [the source](libs/outer/src/index.ts).\n',
        ...project('libs/outer', 'outer'),
        ...project('libs/outer/inner', 'inner'),
        'libs/outer/site/site.json': {},
        [`libs/outer/site/${AGENT}`]: agent('reviewer'),
        ...project('libs/[id] {a,b}', '@a/b'),
        ...project('libs/[id] {a,b}/nested', 'a-b'),
        'libs/outer/inner/CLAUDE.md': '# Inner\n\n@../../../guides/(shared)/style.md\n',
        'guides/(shared)/style.md': '# Style\n',
        'scripts/.claude/commands/ship.md': DOUBTFUL_COMMAND,
        ...Object.fromEntries(
          ['one', 'two'].flatMap((name) => [
            [`python/${name}/project.json`, { name }],
            [`python/${name}/pyproject.toml`, PYPROJECT],
            [`python/${name}/kit/__init__.py`, '__version__ = "1.0.0"\n'],
            [`python/${name}/kit/core/model.py`, 'VALUE = 1\n'],
          ]),
        ),
        'libs/outer/tool.py': 'VALUE = 1\n',
      },
    }).installed();
    const first = await workspace.agrees('run-many -t agentlint');
    expect(first.status, first.output).toBe(0);
  });
  afterAll(() => workspace.dispose());

  it('for nested projects, and folders with brackets and braces', async () => {
    edit({ [`libs/outer/inner/${AGENT}`]: agent('renamed'), [`libs/[id] {a,b}/nested/${AGENT}`]: agent('renamed') });
    expect(await affected()).toEqual(['a-b', 'inner']);
    edit({ [`libs/outer/${AGENT}`]: agent('renamed'), [`libs/[id] {a,b}/${AGENT}`]: agent('renamed') });
    expect(await affected()).toEqual(['@a/b', 'outer']);
  });

  it("for one Python package's file, and none for Python that did not opt in", async () => {
    edit({ 'python/one/kit/core/model.py': 'import numpy\n', 'libs/outer/tool.py': 'VALUE = 2\n' });
    const run = await workspace.agrees('run-many -t agentlint');
    expect(run.executed).toEqual(['one']);
    expect(run.fresh.findings.map(({ file }) => file)).toContain('python/one/kit/core/model.py');
    workspace.git('checkout', '.');
    await workspace.agrees('run-many -t agentlint');
  });

  it("for a file in a project that only another plugin knows of, and a folder's removal", async () => {
    edit({ [`libs/outer/site/${AGENT}`]: agent('Not Valid') });
    workspace.remove('scripts');
    expect(await affected()).toEqual(['agentlint-workspace', 'outer']);
    edit({ [`libs/outer/site/${AGENT}`]: agent('reviewer') });
    workspace.commit();
  });

  it('for a file that git tracks and Nx ignores', async () => {
    const file = 'libs/outer/.claude/agents/private.md';
    edit({ 'libs/outer/.gitignore': 'private.md\n', [file]: agent('private') });
    workspace.git('add', '-f', file);
    expect((await workspace.agrees('run-many -t agentlint')).status).toBe(0);
    edit({ [file]: agent() });
    expect((await workspace.agrees('run-many -t agentlint')).failed).toEqual(['outer']);
    workspace.git('rm', '-qf', '--cached', file);
    expect((await workspace.agrees('run-many -t agentlint')).status).toBe(0);
    workspace.commit();
  });

  it('and two runs at once leave every report whole', async () => {
    const lintAll = () =>
      workspace.run(workspace.path('node_modules/.bin/nx'), ['run-many', '-t', 'agentlint', '--skip-nx-cache']);
    workspace.remove('.agentlint/reports');
    const runs = await Promise.all([lintAll(), lintAll()]);
    expect(
      runs.map(({ status }) => status),
      runs[0].output + runs[1].output,
    ).toEqual([0, 0]);
    const reports = fs.readdirSync(workspace.path('.agentlint/reports'));
    expect(reports.map((name) => JSON.parse(workspace.read(`.agentlint/reports/${name}`)).version)).toEqual(
      Array(7).fill(1),
    );
  });

  it('for an import that a pull request deletes without touching the project', async () => {
    workspace.remove('guides');
    // The imported file was linted too, by the task for the files outside every project.
    expect(await affected()).toEqual(['agentlint-workspace', 'inner']);
  });
});

it('gives the files outside every project to the project at the root, where there is one', async () => {
  const workspace = new NxWorkspace({
    files: { 'project.json': { name: 'top' }, 'scripts/AGENTS.md': '# Scripts\n\nShort.\n', ...project('libs/a', 'a') },
  }).installed();
  try {
    expect((await workspace.agrees('run-many -t agentlint')).tasks).toEqual(['a', 'top']);
    workspace.write({ files: { 'scripts/AGENTS.md': '' } });
    expect((await workspace.agrees('affected -t agentlint --base=HEAD')).failed).toEqual(['top']);
  } finally {
    await workspace.dispose();
  }
});
