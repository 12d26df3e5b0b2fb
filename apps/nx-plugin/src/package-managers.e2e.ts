import fs from 'node:fs';
import { expect, inject, it, onTestFinished } from 'vitest';
import { NX_JSON, NxWorkspace } from './testing/nx-workspace';
import { agent } from './testing/samples';

const AGENT = '.claude/agents/reviewer.md';
const WORKSPACES = ['packages/*', '!packages/left-out'];

/** Each is fetched from npm. Only npm's own runs unless AGENTLINT_TEST_MANAGERS is `all`. */
const MANAGERS = [
  { name: 'npm', install: ['npm', 'install', '--ignore-scripts', '--prefer-offline', '--no-audit', '--no-fund'] },
  {
    name: 'pnpm',
    install: ['npx', '-y', 'pnpm@10', 'install', '--ignore-scripts'],
    files: { 'pnpm-workspace.yaml': `packages:\n${WORKSPACES.map((pattern) => `  - '${pattern}'\n`).join('')}` },
  },
  {
    name: 'Yarn 1',
    install: ['npx', '-y', 'yarn@1', 'install', '--ignore-scripts'],
    registryVariable: 'YARN_REGISTRY',
  },
  {
    name: 'Yarn 4',
    install: ['npx', '-y', '-p', '@yarnpkg/cli-dist@4', 'yarn', 'install'],
    registryVariable: 'YARN_NPM_REGISTRY_SERVER',
    files: { '.yarnrc.yml': 'nodeLinker: node-modules\nenableScripts: false\nenableTelemetry: false\n' },
  },
].filter(({ name }) => name === 'npm' || process.env.AGENTLINT_TEST_MANAGERS === 'all');

it.each(MANAGERS)(
  'lints the packages of a workspace under $name',
  async ({ install: [program, ...args], files, registryVariable }) => {
    const workspace = new NxWorkspace({
      files: {
        'nx.json': NX_JSON,
        'package.json': {
          name: 'workspace',
          private: true,
          ...(!files?.['pnpm-workspace.yaml'] && { workspaces: WORKSPACES }),
          devDependencies: { agentlint: 'file:./agentlint.tgz', nx: inject('nxVersion') },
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
    onTestFinished(() => workspace.dispose());
    fs.copyFileSync(inject('tarball'), workspace.path('agentlint.tgz'));
    // Yarn does not ask npm's config where the registry is.
    const registry = (await workspace.run('npm', ['config', 'get', 'registry'])).stdout.trim();
    const installation = await workspace.run(program, args, registryVariable ? { [registryVariable]: registry } : {});
    expect(installation.status, installation.output).toBe(0);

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
