import type { TargetConfiguration } from '@nx/devkit';
import { didYouMean } from '@agentlint/api';
import { BUILD_VARIABLE, EVERY_MARK, HASHED_VARIABLE, markOf, NO_FLAGS_VARIABLE, variableOf } from '../environment';
import { EXECUTOR_OPTIONS, PLUGIN, type ExecutorOptions } from '../options';
import type { TaskPlan } from '../plan/types';

// Nx caches every pass. A task whose hash does not stand for what it linted must therefore fail.

/** Why this target's results must not be cached, with the remedy. */
export function faultOfTarget(id: string, target: TargetConfiguration, task: TaskPlan | undefined): string | undefined {
  if (!target.cache) return undefined;
  const inputs = target.inputs ?? [];
  const hashes = (name: string): boolean =>
    inputs.some((input) => typeof input === 'object' && 'env' in input && input.env === name);
  if (!task || !hashes(BUILD_VARIABLE) || !hashes(variableOf(task))) {
    return (
      `${id} is cached, but its "inputs" are not the ones that agentlint infers, so Nx could replay a pass after a ` +
      `file broke. Remove "inputs" from this target in "targetDefaults" (nx.json), project.json or package.json, and ` +
      `keep "${PLUGIN}" under "plugins" in nx.json. A target of your own needs "cache": false.`
    );
  }
  if (!target.outputs?.some((output) => output.endsWith(task.report))) {
    return (
      `${id} is cached, but its "outputs" are not the ones that agentlint infers, so Nx would leave a stale report. ` +
      `Remove "outputs" from this target in "targetDefaults" (nx.json), project.json or package.json.`
    );
  }
  return undefined;
}

/** Nx hands an executor every flag that it does not know itself. One that did nothing would mislead. */
export function faultOfOptions(id: string, options: ExecutorOptions): string | undefined {
  const unknown = Object.keys(options).find((key) => !EXECUTOR_OPTIONS.includes(key) && !key.startsWith('__'));
  if (unknown === undefined) return undefined;
  const what = unknown === '_' ? 'takes no paths' : `has no option '${unknown}'`;
  const hint = didYouMean(unknown, EXECUTOR_OPTIONS) ?? 'The agentlint command has more.';
  return `${id} ${what}. Its options are ${EXECUTOR_OPTIONS.join(', ')}. ${hint}`;
}

export function willBeCached(target: TargetConfiguration): boolean {
  return Boolean(target.cache) && process.env.NX_SKIP_NX_CACHE !== 'true';
}

/** Why this run of the task does not match its hash, with the remedy. */
export function faultOfHash(
  id: string,
  task: TaskPlan | undefined,
  { fix = false, preset }: ExecutorOptions,
): string | undefined {
  const hashed = process.env[HASHED_VARIABLE];
  if (!hashed) {
    return (
      `${id} was started without the plugin's preTasksExecution hook, which brings executable bits, links and dates into ` +
      `the hash. Start it with 'nx run', 'nx run-many' or 'nx affected', or pass --skip-nx-cache.`
    );
  }
  if (hashed === EVERY_MARK || (task && hashed.includes(markOf(task, fix)))) return undefined;
  if (process.env[NO_FLAGS_VARIABLE] && (fix || preset)) {
    return `This version of Nx does not show --fix or --preset to the plugin that hashes ${id}. Add --skip-nx-cache.`;
  }
  return fix
    ? `${id} was told to fix in a way that its hash does not show. Pass --fix on the command line.`
    : `The files of ${id} changed after Nx had hashed them, so this result must not be cached. Run it again.`;
}
