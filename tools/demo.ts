// `npm start` lints a copy of fixtures/demo through real Nx. `npm start -- DIR` lints that folder with the command.
import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import { dirname, join, resolve } from 'node:path';
import picocolors from 'picocolors';
import { nxEnvironment } from './nx-environment';

const REPOSITORY = dirname(__dirname);
const COMMAND = join(REPOSITORY, 'dist/cli.js');
const NX_PACKAGE = join(REPOSITORY, 'node_modules/nx');

interface Step {
  readonly says: string;
  readonly run: string;
  readonly exits: number;
  prepare?(cwd: string): void;
}

const STEPS: readonly Step[] = [
  { says: 'Set it up.', run: 'nx g agentlint:init --no-interactive', exits: 0 },
  { says: 'Lint every project. One of them has errors.', run: 'nx run-many -t agentlint', exits: 1 },
  { says: 'Those errors have safe fixes.', run: 'nx run api:agentlint --fix', exits: 0 },
  { says: 'Only the project that changed is linted again.', run: 'nx run-many -t agentlint', exits: 0 },
  {
    says: 'Nothing changed since, so every lint task comes from the cache.',
    run: 'nx run-many -t agentlint',
    exits: 0,
  },
  { says: 'All findings that are left, from the cached reports.', run: 'agentlint report', exits: 0 },
  { says: 'The settings at the root keep agents from pushing.', run: 'agentlint can run git push', exits: 0 },
  { says: 'But not when they are started in a package.', run: 'agentlint can run git push --in apps/api', exits: 0 },
  {
    says: 'Someone opens a pull request. Review it.',
    run: 'agentlint diff --base main',
    exits: 0,
    prepare: makeBranch,
  },
];

function makeBranch(cwd: string): void {
  const author = ['-c', 'user.name=demo', '-c', 'user.email=demo@example.com'];
  const git = (...args: string[]): unknown => execFileSync('git', [...author, ...args], { cwd });
  git('init', '--quiet', '--initial-branch=main');
  git('add', '--all');
  git('commit', '--quiet', '--no-gpg-sign', '--no-verify', '--message=Set agentlint up');
  git('apply', '--index', join(REPOSITORY, 'fixtures/demo-branch.patch'));
}

function lintFolder(args: readonly string[]): number {
  const cwd = process.env.INIT_CWD ?? process.cwd();
  const [first = '', ...flags] = args;
  const isFolder = fs.statSync(resolve(cwd, first), { throwIfNoEntry: false })?.isDirectory();
  const call = isFolder ? { cwd: resolve(cwd, first), args: flags } : { cwd, args };
  return spawnSync(process.execPath, [COMMAND, ...call.args], { cwd: call.cwd, stdio: 'inherit' }).status ?? 2;
}

function showDemo(): number {
  const cwd = fs.realpathSync(fs.mkdtempSync(join(os.tmpdir(), 'agentlint-demo-')));
  try {
    fs.cpSync(join(REPOSITORY, 'fixtures/demo'), cwd, { recursive: true });
    fs.mkdirSync(join(cwd, 'node_modules'));
    fs.symlinkSync(REPOSITORY, join(cwd, 'node_modules/agentlint'), 'junction');
    fs.symlinkSync(NX_PACKAGE, join(cwd, 'node_modules/nx'), 'junction');
    const { bin } = JSON.parse(fs.readFileSync(join(NX_PACKAGE, 'package.json'), 'utf8')) as { bin: { nx: string } };

    // Nx colours what its tasks print even where nobody looks at it.
    const env = { ...nxEnvironment(cwd), ...(!process.stdout.isTTY && { NO_COLOR: '1' }) };

    for (const { says, run, exits, prepare } of STEPS) {
      prepare?.(cwd);
      console.log(`\n${picocolors.dim(`# ${says}`)}\n${picocolors.bold(`$ ${run}`)}`);
      const [program, ...args] = run.split(' ');
      const script = program === 'nx' ? join(NX_PACKAGE, bin.nx) : COMMAND;
      const { status } = spawnSync(process.execPath, [script, ...args], { cwd, env, stdio: 'inherit' });
      if (status === exits) continue;
      console.error(`The demo stopped: '${run}' exited with ${status}, not ${exits}.`);
      return 1;
    }
    console.log('\nTo lint a folder of your own: npm start -- DIR');
    return 0;
  } finally {
    fs.rmSync(cwd, { recursive: true, force: true });
  }
}

const given = process.argv.slice(2);
process.exitCode = given.length > 0 ? lintFolder(given) : showDemo();
