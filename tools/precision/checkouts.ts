import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, realpathSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Finding } from './replay';
import type { Repository } from './rounds';

const git = (folder: string, ...args: string[]): string =>
  execFileSync('git', ['-C', folder, ...args], { encoding: 'utf8' }).trim();

/** The folder that holds the repository at its commit. */
export function checkoutOf({ name, commit }: Repository, checkouts: string, mayClone: boolean): string {
  const folder = join(checkouts, name.replace('/', '+'));
  if (!existsSync(folder)) {
    if (!mayClone) throw new Error(`${folder} does not exist. Pass --clone to fetch it.`);
    clone(`https://github.com/${name}.git`, commit, folder);
  }
  const head = git(folder, 'rev-parse', 'HEAD');
  if (head !== commit) throw new Error(`${folder} is at ${head}, and the verdicts are for ${commit}.`);
  return folder;
}

/** A broken transfer leaves no folder that could pass for a checkout. */
export function clone(url: string, commit: string, folder: string): void {
  const partial = `${folder}.partial`;
  rmSync(partial, { recursive: true, force: true });
  git('.', 'init', '--quiet', partial);
  git(partial, 'fetch', '--quiet', '--depth=1', url, commit);
  git(partial, 'checkout', '--quiet', '--detach', commit);
  renameSync(partial, folder);
}

export function lint(folder: string, command: string): Finding[] {
  if (git(folder, 'ls-files', ':(glob)**/agentlint.json'))
    throw new Error(`${folder} has a config, which could run its code as a custom rule and would skew the figures.`);
  const args = [command, '--format', 'json', '--exit-zero'];
  const run = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8', maxBuffer: 2 ** 28 });
  if (run.status !== 0) throw new Error(`agentlint failed in ${folder}: ${run.stderr}`);
  return (JSON.parse(run.stdout) as { findings: Finding[] }).findings;
}

/** Several links may lead to one file, and a finding may come under any of their names. */
export function realFile(folder: string, file: string): string {
  const path = join(folder, file);
  return existsSync(path) ? realpathSync(path) : path;
}
