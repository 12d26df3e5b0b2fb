import fs from 'node:fs';
import { expect, inject, it, onTestFinished } from 'vitest';
import { NX_JSON, NxWorkspace } from './testing/nx-workspace';
import { agent } from './testing/samples';

const AGENT = '.claude/agents/reviewer.md';
const WORKSPACES = ['packages/*', '!packages/left-out'];

const MANUAL = fs.readFileSync('docs/install.md', 'utf8');
const [TARBALL] = /tools\/agentlint-\S+\.tgz/.exec(MANUAL);
const documented = (program) => new RegExp(`\`${program} ((?:install|add) [^\`]+)`).exec(MANUAL)[1].split(' ');
const NPM_FLAGS = ['--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'];

/** Each is fetched from npm. Only npm's own runs unless AGENTLINT_TEST_MANAGERS is `all`. */
const MANAGERS = [
  { name: 'npm', command: ['npm'], add: [...documented('npm'), ...NPM_FLAGS], frozen: ['ci', ...NPM_FLAGS] },
  {
    name: 'pnpm',
    command: ['npx', '-y', 'pnpm@10'],
    add: [...documented('pnpm'), '--ignore-scripts'],
    frozen: ['install', '--frozen-lockfile', '--ignore-scripts'],
    files: { 'pnpm-workspace.yaml': `packages:\n${WORKSPACES.map((pattern) => `  - '${pattern}'\n`).join('')}` },
  },
  {
    name: 'Yarn 1',
    command: ['npx', '-y', 'yarn@1'],
    add: [...documented('yarn'), '-W', '--ignore-scripts'],
    frozen: ['install', '--frozen-lockfile', '--ignore-scripts'],
    registryVariable: 'YARN_REGISTRY',
  },
  {
    name: 'Yarn 4',
    command: ['npx', '-y', '-p', '@yarnpkg/cli-dist@4', 'yarn'],
    add: documented('yarn'),
    frozen: ['install', '--immutable'],
    registryVariable: 'YARN_NPM_REGISTRY_SERVER',
    files: { '.yarnrc.yml': 'nodeLinker: node-modules\nenableScripts: false\nenableTelemetry: false\n' },
  },
].filter(({ name }) => name === 'npm' || process.env.AGENTLINT_TEST_MANAGERS === 'all');

it.each(MANAGERS)(
  'installs as the manual says, in another clone too, and lints the packages of a workspace under $name',
  async ({ command: [program, ...args], add, frozen, files, registryVariable }) => {
    const first = new NxWorkspace({
      files: {
        'nx.json': NX_JSON,
        'package.json': {
          name: 'workspace',
          private: true,
          ...(!files?.['pnpm-workspace.yaml'] && { workspaces: WORKSPACES }),
          devDependencies: { nx: inject('nxVersion') },
        },
        'packages/api/package.json': { name: '@shop/api', version: '1.0.0' },
        'packages/web/package.json': { name: 'web', version: '1.0.0' },
        'packages/left-out/package.json': { name: 'left-out', version: '1.0.0' },
        ...Object.fromEntries(
          ['api', 'web', 'left-out'].map((name) => [`packages/${name}/${AGENT}`, agent('reviewer')]),
        ),
        ...files,
      },
    });
    const workspace = new NxWorkspace({});
    onTestFinished(() => Promise.all([first.dispose(), workspace.dispose()]));
    first.write({ files: { [TARBALL]: fs.readFileSync(inject('tarball')) } });
    // Yarn does not ask npm's config where the registry is.
    const registry = (await first.run('npm', ['config', 'get', 'registry'])).stdout.trim();
    const install = async (where, line) => {
      const { status, output } = await where.run(
        program,
        [...args, ...line],
        registryVariable && { [registryVariable]: registry },
      );
      expect(status, output).toBe(0);
    };
    await install(first, add);
    workspace.git('fetch', '-q', first.commit().root, 'main');
    workspace.git('reset', '-q', '--hard', 'FETCH_HEAD');
    await first.dispose();
    await install(workspace, frozen);

    expect((await workspace.nx('g agentlint:init --no-interactive')).output).toContain('found 3 files');
    workspace.commit();
    expect((await workspace.agrees('run-many -t agentlint')).executed).toEqual([
      '@shop/api',
      'agentlint-workspace',
      'web',
    ]);
    workspace.write({ files: { [`packages/api/${AGENT}`]: agent() } });
    expect((await workspace.agrees('run-many -t agentlint')).executed).toEqual(['@shop/api']);

    workspace.write({ files: { [`packages/api/${AGENT}`]: agent('reviewer') } });
    const lockfile = fs.readdirSync(workspace.path('.')).find((name) => name.includes('lock'));
    const { tasks } = JSON.parse(
      (await workspace.nx(`affected -t agentlint --files=${lockfile} --graph=stdout`)).stdout,
    );
    expect(Object.keys(tasks.tasks), 'an upgrade affects every task').toHaveLength(4);
  },
);
