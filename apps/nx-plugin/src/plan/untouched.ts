import type { Earlier } from './kept';
import type { Share } from './shares';
import type { Plan, TaskPlan } from './types';

const MARKDOWN = /\.mdc?$/;

/**
 * The tasks of an earlier plan that still hold, by folder. After the everyday edit, of Markdown, those are the ones
 * that did not read the file. Any other file may be a config or feed an index, and so reach tasks that never read it.
 */
export function untouchedTasks(earlier: Earlier<Plan> | undefined): Map<string, TaskPlan> {
  if (!earlier?.changed.every((path) => MARKDOWN.test(path))) return new Map();
  const changed = new Set(earlier.changed);
  const unexplained = new Set(changed);
  const untouched = new Map<string, TaskPlan>();
  for (const task of earlier.value.tasks) {
    const read = [...task.projectFiles, ...task.workspaceFiles, ...(task.partlyRead ?? [])];
    const touching = read.filter((path) => changed.has(path));
    for (const path of touching) unexplained.delete(path);
    // The root task tells of the projects that have no task, and an edit may change which those are.
    if (touching.length === 0 && task.folder !== '') untouched.set(task.folder, task);
  }
  // A symbolic link is in no task's list, and nor is a page that has yet to give its project a task.
  return unexplained.size > 0 ? new Map() : untouched;
}

/** An edit that a task never read can still give it a file to lint or to skip, by importing one. */
export function hasSameFiles(task: TaskPlan, share: Share): boolean {
  const importedIn = ({ subjects, skipped }: Pick<TaskPlan, 'subjects' | 'skipped'>): string =>
    JSON.stringify([subjects.filter(({ importedBy }) => importedBy !== undefined), skipped]);
  return importedIn(task) === importedIn(share);
}
