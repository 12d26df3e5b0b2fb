import type { TargetConfiguration } from '@nx/devkit';
import { BUILD_VARIABLE, EVERY_MARK, HASHED_VARIABLE, markOf, variableOf } from '../environment';
import { PLUGIN } from '../options';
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

export function willBeCached(target: TargetConfiguration): boolean {
  return Boolean(target.cache) && process.env.NX_SKIP_NX_CACHE !== 'true';
}

/** Why this run of the task does not match its hash, with the remedy. */
export function faultOfHash(id: string, task: TaskPlan | undefined, fix: boolean): string | undefined {
  const hashed = process.env[HASHED_VARIABLE];
  if (!hashed) {
    return (
      `${id} was started without the plugin's preTasksExecution hook, which brings run bits, links and dates into ` +
      `the hash. Start it with 'nx run', 'nx run-many' or 'nx affected', or pass --skip-nx-cache.`
    );
  }
  if (hashed === EVERY_MARK || (task && hashed.includes(markOf(task, fix)))) return undefined;
  return fix
    ? `${id} was told to fix in a way that its hash does not show. Pass --fix on the command line.`
    : `The files of ${id} changed after Nx had hashed them, so this result must not be cached. Run it again.`;
}
