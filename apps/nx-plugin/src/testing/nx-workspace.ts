import { execFile, execFileSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';
import { expect, inject, vi } from 'vitest';
import { lint, writeTree, type Report, type TestTree } from '@agentlint/api';
import { nxEnvironment } from '../../../../tools/nx-environment';
import { graphOf } from '../graph';
import { readTaskReports } from '../merge-reports';
import { projectsOf } from '../nx-data';
import { INPUTS_PROJECT } from '../own-projects';
import { forgetModulesIn } from './changes';
import { useBuiltProbe } from './probe';

type Variables = Readonly<Record<string, string>>;

export interface Finished {
  readonly status: number;
  readonly stdout: string;
  readonly output: string;
}

export interface NxRun extends Finished {
  /** The names of the projects whose tasks lint, sorted. */
  readonly tasks: readonly string[];
  readonly executed: readonly string[];
  readonly failed: readonly string[];
}

export const NX_JSON = { defaultBase: 'main', analytics: false, neverConnectToCloud: true };
/** Not Nx's default, so that the reports are merged without the answers that the plugin kept. */
const DATA_FOLDER = '.nx/data';

/** A git repository with the packed package and real Nx installed. */
export class NxWorkspace {
  readonly root = fs.realpathSync(fs.mkdtempSync(join(os.tmpdir(), 'agentlint-nx-')));
  /** For every command. */
  env: Variables = { AGENTLINT_TODAY: '2026-03-01', NX_DAEMON: process.env.AGENTLINT_TEST_DAEMON ?? 'false' };

  /** Whether this Nx tells a plugin its flags. */
  readonly showsFlags = !/^21\.[0-3]\./.test(inject('nxVersion'));

  constructor(tree: TestTree) {
    this.git('init', '-qb', 'main');
    this.write({ files: { 'nx.json': { ...NX_JSON, plugins: ['agentlint/plugin'] } } });
    this.write({ files: { '.gitignore': 'node_modules\n.nx\n.agentlint/reports\n' } });
    this.write(tree);
  }

  /** Takes over the shared installation, and commits everything. */
  installed(how: 'link' | 'copy' = 'link'): this {
    const from = inject('installed');
    for (const file of ['package.json', 'package-lock.json']) {
      if (!fs.existsSync(this.path(file))) fs.copyFileSync(join(from, file), this.path(file));
    }
    if (how === 'link') fs.symlinkSync(join(from, 'node_modules'), this.path('node_modules'), 'junction');
    else fs.cpSync(join(from, 'node_modules'), this.path('node_modules'), { recursive: true, verbatimSymlinks: true });
    return this.commit();
  }

  path(file: string): string {
    return join(this.root, file);
  }

  read(file: string): string {
    return fs.readFileSync(this.path(file), 'utf8');
  }

  write(tree: TestTree): void {
    writeTree(this.root, tree);
  }

  remove(file: string): void {
    fs.rmSync(this.path(file), { recursive: true, force: true });
  }

  git(...args: string[]): string {
    const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((one) => [
      '-c',
      one,
    ]);
    return execFileSync('git', [...settings, ...args], { cwd: this.root, encoding: 'utf8', stdio: 'pipe' });
  }

  commit(): this {
    this.git('add', '-A');
    this.git('commit', '-qm', 'State', '--allow-empty');
    return this;
  }

  run(program: string, args: readonly string[], variables: Variables = {}): Promise<Finished> {
    const data = { NX_WORKSPACE_DATA_DIRECTORY: this.path(DATA_FOLDER), NO_COLOR: '1', FORCE_COLOR: undefined };
    const env = { ...nxEnvironment(this.root), ...data, ...this.env, ...variables };
    return new Promise((resolve) => {
      const child = execFile(program, args, { cwd: this.root, env, maxBuffer: 1 << 30 }, (_, stdout, stderr) =>
        resolve({ status: child.exitCode ?? -1, stdout, output: stdout + stderr }),
      );
    });
  }

  agentlint(line: string): Promise<Finished> {
    return this.run(this.path('node_modules/.bin/agentlint'), line.split(' '));
  }

  async nx(line: string, variables?: Variables): Promise<NxRun> {
    const record = '.nx/cache/run.json';
    this.remove(record);
    const finished = await this.run(this.path('node_modules/.bin/nx'), line.split(' '), variables);
    type Task = { projectName: string; cacheStatus: string; status: number };
    const tasks = fs.existsSync(this.path(record)) ? (JSON.parse(this.read(record)) as { tasks: Task[] }).tasks : [];
    const named = (test: (task: Task) => boolean): string[] =>
      tasks
        .filter((task) => task.projectName !== INPUTS_PROJECT.name && test(task))
        .map((task) => task.projectName)
        .sort();
    return {
      ...finished,
      tasks: named(() => true),
      executed: named((task) => task.cacheStatus === 'cache-miss'),
      failed: named((task) => task.status !== 0),
    };
  }

  /** Runs Nx, and expects the merged reports to be those of a fresh run on the graph that Nx had. */
  async agrees(line: string, variables: Variables = {}): Promise<NxRun & { fresh: Report; notices: string[] }> {
    const run = await this.nx(line, variables);
    const graph = graphOf(projectsOf(JSON.parse(this.read(`${DATA_FOLDER}/project-graph.json`))));
    const today = variables.AGENTLINT_TODAY ?? this.env.AGENTLINT_TODAY;
    forgetModulesIn(this.root);
    const fresh = await lint({ cwd: this.root, graph, today });
    vi.stubEnv('AGENTLINT_TODAY', today);
    useBuiltProbe();
    const { report, notices } = await readTaskReports(this.root).finally(() => vi.unstubAllEnvs());
    const essence = (one: Report | undefined): unknown => [one?.findings, one?.files, one?.failures];
    expect(essence(report), `nx ${line}\n${run.output}`).toEqual(essence(fresh));
    if (line.startsWith('run-many')) {
      expect(notices.join('\n'), run.output).toBe('');
      expect(run.status !== 0, run.output).toBe(fresh.summary.errors > 0 || fresh.failures !== undefined);
    }
    return { ...run, fresh, notices };
  }

  async dispose(): Promise<void> {
    if (this.env.NX_DAEMON === 'true') await this.nx('daemon --stop');
    fs.rmSync(this.root, { recursive: true, force: true, maxRetries: 5 });
  }
}
