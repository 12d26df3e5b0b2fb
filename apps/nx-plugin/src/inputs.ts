import type { TargetConfiguration } from '@nx/devkit';
import { BUILD_VARIABLE, sharedVariableOf, variableOf } from './environment';
import { LOCKFILES } from './installation';
import type { Layout, Plan, TaskPlan } from './plan/types';

// Nx counts a project as changed, for builds and releases too, when a file matches a `{workspaceRoot}` input of any of
// its targets. So a task in one of the user's projects has none: the files outside reach its hash through a variable,
// and their patterns go to a project of our own.

export type Inputs = NonNullable<TargetConfiguration['inputs']>;

const OUTSIDE = '{workspaceRoot}/';
/** An empty list keeps Nx from hashing every installed package. */
export const NO_PACKAGES = { externalDependencies: [] };

export function inputsOf(task: TaskPlan, layout: Layout): Inputs {
  return [
    ...(isInOwnProject(task, layout) ? task.filesets : task.filesets.filter((one) => one.startsWith('{projectRoot}/'))),
    { env: BUILD_VARIABLE },
    { env: variableOf(task) },
    { env: sharedVariableOf(task) },
    NO_PACKAGES,
  ];
}

/** The patterns that `affected` must watch for this task, and that are not among its inputs. */
export function outsidePatternsOf(task: TaskPlan, layout: Layout): string[] {
  return isInOwnProject(task, layout) ? [] : task.filesets.filter((one) => one.startsWith(OUTSIDE));
}

/** The same for all tasks. */
export function sharedPatterns({ tasks }: Plan, layout: Layout): string[] {
  // A plugin infers a project's tags from the files at its top.
  const tagged = tasks.flatMap((task) => task.tagSources);
  const patterns = tasks.flatMap((task) => outsidePatternsOf(task, layout));
  // The manifest pins the tools' versions, which reach each hash as a fact.
  const installs = [...LOCKFILES, 'package.json'];
  return [...new Set([...installs.map((name) => OUTSIDE + name), ...patterns, ...tagged.map((one) => OUTSIDE + one)])];
}

function isInOwnProject({ folder }: TaskPlan, { hasRootProject }: Layout): boolean {
  return folder === '' && !hasRootProject;
}
