import fs from 'node:fs';
import { join } from 'node:path';
import type { Report } from '@agentlint/api';
import manifest from '../../package.json';
import { compare, execute, install, SCRATCH, type Run } from './measure';
import { writeMonorepo } from './monorepo';

const PROJECTS = 500;

function workspace(name: string, packages: readonly string[], nxJson: object): (line: string) => Run {
  const cwd = install(name, packages);
  writeMonorepo(cwd, PROJECTS);
  fs.writeFileSync(join(cwd, 'nx.json'), JSON.stringify({ analytics: false, neverConnectToCloud: true, ...nxJson }));
  fs.writeFileSync(join(cwd, '.gitignore'), 'node_modules\n.nx\n');
  execute({ cwd, program: 'git', args: ['init', '-q'] });
  const env = {
    CI: undefined,
    NX_DAEMON: 'false',
    NX_TUI: 'false',
    NX_NO_CLOUD: 'true',
    NX_CACHE_DIRECTORY: join(cwd, '.nx/cache'),
    NX_WORKSPACE_DATA_DIRECTORY: join(cwd, '.nx/workspace-data'),
  };
  return (line) => ({ cwd, env, args: [join(cwd, 'node_modules/.bin/nx'), ...line.split(' ')] });
}

/** The other side is what Nx itself costs: the same projects, with a cached target that does nothing. */
export function benchNx(): void {
  execute({ cwd: '.', program: 'npm', args: ['pack', '--pack-destination', SCRATCH] });
  const nxPackages = (['nx', '@nx/devkit'] as const).map((name) => `${name}@${manifest.devDependencies[name]}`);
  const ours = workspace('with-plugin', [join(SCRATCH, `agentlint-${manifest.version}.tgz`), ...nxPackages], {});
  const bare = workspace('without-plugin', nxPackages, {
    targetDefaults: { test: { cache: true, inputs: ['{projectRoot}/**/*.md'] } },
  });

  const { cwd } = ours('');
  execute(ours('g agentlint:init --no-interactive'));
  execute(ours('run-many -t agentlint'));
  const { stdout } = execute({ cwd, args: ['node_modules/.bin/agentlint', 'report', '--format', 'json'] });
  const { summary } = JSON.parse(stdout) as Report;
  if (summary.files < PROJECTS * 8) throw new Error(`the tasks checked only ${summary.files} files`);

  compare('Nx, 500 projects: graph / without the plugin', 1.25, ours('show projects'), bare('show projects'), 15);
  compare('Nx, cached run / cached `nx:noop`', 1.5, ours('run-many -t agentlint'), bare('run-many -t test'), 7);
  const uncached = (target: string): string => `run-many -t ${target} --skip-nx-cache`;
  compare('Nx, uncached run / uncached `nx:noop`', 1.8, ours(uncached('agentlint')), bare(uncached('test')), 5);

  const graphAfter = (label: string, change: (project: string) => void): void => {
    const [withPlugin, without] = [ours, bare].map((nx): Run => {
      const run = nx('show projects');
      const project = join(run.cwd, 'packages', fs.readdirSync(join(run.cwd, 'packages'))[0] ?? '');
      return { ...run, prepare: () => change(project) };
    }) as [Run, Run];
    compare(`Nx, first graph after ${label} / without the plugin`, 1.4, withPlugin, without, 9);
  };
  graphAfter('an edit to `AGENTS.md`', (project) =>
    fs.appendFileSync(join(project, 'AGENTS.md'), '\nOne more line.\n'),
  );
  graphAfter('a file is added', (project) => fs.writeFileSync(join(project, `src/added-${Date.now()}.ts`), ''));
}
