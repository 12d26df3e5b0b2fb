import fs from 'node:fs';
import { join, resolve } from 'node:path';
import type { DiffReport, Report } from '@agentlint/api';
import { benchGrowth } from './growth';
import { compare, execute, install, judge, median, printRow, SCRATCH, type Run } from './measure';
import { writeMonorepo } from './monorepo';

const FILES_A_PROJECT = 8;

/** The least that any linter on one thread must do. */
const WALK_AND_READ = `
  const fs = require('fs');
  (function walk(folder) {
    for (const entry of fs.readdirSync(folder, { withFileTypes: true })) {
      const path = folder + '/' + entry.name;
      if (entry.isDirectory()) walk(path);
      else if (/\\.(mdc?|sh)$|(settings|mcp)\\.json$/.test(path)) fs.readFileSync(path, 'utf8');
    }
  })('.');`;

/** Runs the command without threads, and prints last how long it spent on the work that threads would share. */
const TIME_THE_SHARED_WORK = `
  const { prototype } = require(${JSON.stringify(resolve('dist/api.js'))}).Session;
  const { searchHere, checkHere } = prototype;
  let shared = 0;
  const timed = (work) => function (input) {
    const started = performance.now();
    const stop = (result) => ((shared += performance.now() - started), result);
    const result = work.call(this, input);
    return result instanceof Promise ? result.then(stop) : stop(result);
  };
  Object.assign(prototype, { searchHere: timed(searchHere), checkHere: timed(checkHere) });
  process.on('exit', () => require('fs').writeSync(1, '\\n' + shared));
  process.argv = [process.execPath, 'agentlint', '--format', 'json', '--workers', '0'];
  process.execArgv = [];
  require(${JSON.stringify(resolve('dist/cli.js'))});`;

function tree(projects: number, name = `tree-${projects}`): string {
  const root = join(SCRATCH, name);
  fs.mkdirSync(join(root, '.git'), { recursive: true });
  writeMonorepo(root, projects);
  const { summary } = JSON.parse(execute(agentlint(root)).stdout) as Report;
  if (summary.files < projects * FILES_A_PROJECT) throw new Error(`only ${summary.files} files were checked`);
  return root;
}

function agentlint(cwd: string, ...args: string[]): Run {
  return { cwd, args: [resolve('dist/cli.js'), '--format', 'json', ...args] };
}

function compareIgnoring(plain: string): void {
  const cwd = tree(1000, 'ignoring');
  const lines = Array.from({ length: 2000 }, (_, line) => `generated/file-${line}.js\n`);
  fs.writeFileSync(join(cwd, '.gitignore'), lines.join(''));
  compare('With a `.gitignore` of 2,000 lines / without', 1.3, agentlint(cwd), agentlint(plain), 7);
}

/** A repository of its own, since git would be one more thing to ask in the other rows. */
function compareDiff(): void {
  const cwd = join(SCRATCH, 'branch');
  writeMonorepo(cwd, 1000);
  const settings = ['user.name=bench', 'user.email=bench@example.com', 'gc.auto=0'].flatMap((one) => ['-c', one]);
  for (const line of ['init -q', 'checkout -qb main', 'add -A', 'commit -qm base', 'gc -q'])
    execute({ cwd, program: 'git', args: [...settings, ...line.split(' ')] });
  fs.appendFileSync(join(cwd, 'packages/p0500/AGENTS.md'), '\nOne more line.\n');
  const diff = { cwd, args: [resolve('dist/cli.js'), 'diff', '--base', 'main', '--format', 'json'] };
  const { changes } = JSON.parse(execute(diff).stdout) as DiffReport;
  if (changes.length !== 1) throw new Error(`one edit gave ${changes.length} changes`);
  compare('`diff` of one file in 1,000 projects / linting them', 0.5, diff, agentlint(cwd), 7);
}

/** The hook after an edit that leaves a skill without its description. */
function benchHook(cwd: string): void {
  const file_path = join(cwd, 'packages/p0500/.claude/skills/p0500-release/SKILL.md');
  const event = { hook_event_name: 'PostToolUse', cwd, tool_name: 'Edit', tool_input: { file_path } };
  const hook = { cwd, args: [resolve('dist/cli.js'), 'hook'], input: JSON.stringify(event) };
  const sound = fs.readFileSync(file_path, 'utf8');
  fs.writeFileSync(file_path, sound.replace(/^description:.*\n/m, ''));
  if (!execute(hook).stdout.includes('skills/missing-description')) throw new Error('the hook missed the mistake');
  compare('The hook in 1,000 projects / an empty `node`', 4, hook, { cwd, args: ['-e', '0'] }, 21);
  fs.writeFileSync(file_path, sound);
}

export function benchCommand(): void {
  const [one, small, large, huge] = [tree(1), tree(300), tree(1000), tree(3000)];
  const claudelint = join(install('claudelint', ['claude-code-lint@0.5.0']), 'node_modules/.bin/claudelint');
  const unthreaded = agentlint(huge, '--workers', '0');

  compare('One project / an empty `node`', 3, agentlint(one), { cwd: one, args: ['-e', '0'] }, 21);
  benchHook(large);
  compare(
    '1,000 projects / claudelint 0.5.0',
    0.17,
    agentlint(large),
    { cwd: large, args: [claudelint, 'check-all', '--no-cache', '--quiet'] },
    3,
  );
  compare(
    '1,000 projects / only walking and reading them',
    3.5,
    agentlint(large),
    { cwd: large, args: ['-e', WALK_AND_READ] },
    7,
  );
  compare('3,000 projects / 300', 10, agentlint(huge), agentlint(small), 3);
  compare('3,000 projects, threads / none', 0.9, agentlint(huge), unthreaded, 5);
  compare('300 projects, `--workers auto` / none', 1.1, agentlint(small), agentlint(small, '--workers', '0'), 9);
  compareIgnoring(large);
  compareDiff();
  benchGrowth();

  const rounds = [1, 2, 3].map(() => execute({ cwd: huge, args: ['-e', TIME_THE_SHARED_WORK] }));
  const [serial, whole] = [
    median(rounds.map(({ ms, stdout }) => ms - Number(stdout.slice(stdout.lastIndexOf('\n'))))),
    median(rounds.map(({ ms }) => ms)),
  ];
  judge(
    '3,000 projects, the share that stays on one thread',
    serial / whole,
    0.25,
    `${Math.round(serial)} / ${Math.round(whole)} ms`,
    '',
  );

  const { ms } = execute({ ...agentlint(huge), env: { NODE_OPTIONS: '--max-old-space-size=256' } });
  printRow('3,000 projects within a 256 MB heap', 'holds', '', `${Math.round(ms)} ms`, '');
}
