import type { TaskPlan } from './plan/types';

// The variables through which the plugin's hook speaks to Nx's hasher and to the executor.

/** An input of every task: which copy of agentlint runs. */
export const BUILD_VARIABLE = 'AGENTLINT_NX_BUILD';
/** The states that the hook hashed, as one mark each. Not an input. */
export const HASHED_VARIABLE = 'AGENTLINT_NX_HASHED';
/** Set under the daemon, where what a hook prints is lost. Not an input. */
export const DAEMON_VARIABLE = 'AGENTLINT_NX_DAEMON';
const TASK_VARIABLE_PREFIX = 'AGENTLINT_NX_TASK_';

/** Stands for all marks where they would not fit into a variable on every system. */
export const EVERY_MARK = '*';
export const LONGEST_VARIABLE = 30_000;

/** An input of one task: what its file inputs do not show. */
export function variableOf({ id }: Pick<TaskPlan, 'id'>): string {
  return TASK_VARIABLE_PREFIX + id.toUpperCase();
}

/** A fixing run has a hash of its own whatever the files hold. */
export function markOf({ id, basis }: TaskPlan, fix: boolean): string {
  return fix ? `fix${id.slice(0, 6)}` : basis.slice(0, 9);
}

/** Read at load: the daemon later replaces a plugin's environment with each client's. */
export const IS_UNDER_DAEMON = process.env.NX_DAEMON_PROCESS === 'true';
