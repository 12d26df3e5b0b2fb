import type { TaskPlan } from './plan/types';

// The variables through which the plugin's hook speaks to Nx's hasher and to the executor.

/** An input of every task: which copy of agentlint runs. */
export const BUILD_VARIABLE = 'AGENTLINT_NX_BUILD';
/** The states that the hook hashed, as one mark each. Not an input. */
export const HASHED_VARIABLE = 'AGENTLINT_NX_HASHED';
/** Set under the daemon, where what a hook prints is lost. Not an input. */
export const DAEMON_VARIABLE = 'AGENTLINT_NX_DAEMON';
/** An input of the task that lists the warnings under the daemon: it differs in every run that may have any. */
export const SUMMARY_VARIABLE = 'AGENTLINT_NX_SUMMARY';
/** The patterns given to `--exclude`, as JSON. Not an input. */
export const EXCLUDED_VARIABLE = 'AGENTLINT_NX_EXCLUDED';
/** Set where Nx does not tell the hook its flags. Not an input. */
export const NO_FLAGS_VARIABLE = 'AGENTLINT_NX_NO_FLAGS';
const SHARED_VARIABLE_PREFIX = 'AGENTLINT_NX_SHARED_';
const TASK_VARIABLE_PREFIX = 'AGENTLINT_NX_TASK_';

/** Stands for all marks where they would not fit into a variable on every system. */
export const EVERY_MARK = '*';
export const LONGEST_VARIABLE = 30_000;

/** An input of one task: what its file inputs do not show. */
export function variableOf({ id }: Pick<TaskPlan, 'id'>): string {
  return TASK_VARIABLE_PREFIX + id.toUpperCase();
}

/** An input of all the tasks that need the same files from outside their projects: what those files hold. */
export function sharedVariableOf({ shared }: Pick<TaskPlan, 'shared'>): string {
  return SHARED_VARIABLE_PREFIX + shared.id.toUpperCase();
}

/** A fixing run has a hash of its own whatever the files hold. */
export function markOf({ id, basis }: TaskPlan, fix: boolean): string {
  return fix ? `fix${id.slice(0, 6)}` : basis.slice(0, 9);
}

/**
 * Read at load: the daemon later replaces a plugin's environment with each client's. Nx 21 does not say that it is the
 * daemon, but only the daemon sets these two.
 */
export const IS_UNDER_DAEMON =
  process.env.NX_DAEMON_PROCESS === 'true' ||
  (process.env.NX_PROJECT_GLOB_CACHE === 'false' && process.env.NX_CACHE_PROJECTS_CONFIG === 'false');
