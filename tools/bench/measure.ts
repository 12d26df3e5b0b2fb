import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { join } from 'node:path';

export interface Run {
  readonly cwd: string;
  readonly args: readonly string[];
  /** By default Node. */
  readonly program?: string;
  readonly env?: NodeJS.ProcessEnv;
  readonly input?: string;
  /** Called before each run, and not timed. */
  readonly prepare?: () => void;
}

export const SCRATCH = fs.realpathSync(fs.mkdtempSync(join(os.tmpdir(), 'agentlint-bench-')));
process.on('exit', () => fs.rmSync(SCRATCH, { recursive: true, force: true }));

/** Throws where the run fails, since a run that stops early would look fast. */
export function execute({ cwd, args, program = process.execPath, env, input, prepare }: Run): {
  ms: number;
  stdout: string;
} {
  prepare?.();
  const started = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd,
    env: { ...process.env, ...env },
    input,
    encoding: 'utf8',
    maxBuffer: 1 << 30,
  });
  const ms = performance.now() - started;
  if (status !== 0)
    throw new Error(`${[program, ...args].join(' ')} exited ${status}\n${`${stdout}${stderr}`.slice(-2000)}`);
  return { ms, stdout };
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** Of the main process and its threads, in MB. It takes a run of its own, so that the probe slows no timed one. */
function peakMemory(run: Run): number {
  const [probe, result] = [join(SCRATCH, 'probe.cjs'), join(SCRATCH, 'peak')];
  const write = `require('fs').writeFileSync(${JSON.stringify(result)}, String(process.resourceUsage().maxRSS))`;
  fs.writeFileSync(
    probe,
    `if (require('worker_threads').isMainThread && !process.send) process.on('exit', () => ${write});`,
  );
  execute({ ...run, args: ['--require', probe, ...run.args] });
  return Math.round(Number(fs.readFileSync(result, 'utf8')) / 1024);
}

export function printRow(...cells: readonly string[]): void {
  console.log(`| ${cells.join(' | ')} |`);
}

/** Prints the ratio of two medians. The sides take turns, after a round that warms the disk cache. */
export function compare(label: string, bound: number, ours: Run, theirs: Run, rounds: number): void {
  const pairs = Array.from({ length: rounds + 1 }, () => [execute(ours).ms, execute(theirs).ms] as const).slice(1);
  const [a, b] = [median(pairs.map(([ms]) => ms)), median(pairs.map(([, ms]) => ms))];
  judge(
    label,
    a / b,
    bound,
    `${Math.round(a)} / ${Math.round(b)} ms`,
    `${peakMemory(ours)} / ${peakMemory(theirs)} MB`,
  );
}

export function judge(label: string, ratio: number, bound: number, ...details: readonly string[]): void {
  if (!(ratio <= bound)) process.exitCode = 1;
  printRow(
    label,
    `${ratio.toFixed(2)}${ratio <= bound ? '' : ' (over)'}`,
    Number.isFinite(bound) ? String(bound) : '',
    ...details,
  );
}

/** A scratch folder with these packages installed. */
export function install(name: string, packages: readonly string[]): string {
  const cwd = join(SCRATCH, name);
  fs.mkdirSync(cwd, { recursive: true });
  fs.writeFileSync(join(cwd, 'package.json'), '{ "name": "workspace", "private": true }\n');
  execute({ cwd, program: 'npm', args: ['install', '--save-dev', '--no-audit', '--no-fund', ...packages] });
  return cwd;
}
