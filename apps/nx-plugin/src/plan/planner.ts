import { compareText, openSession, type Observed } from '@agentlint/api';
import { digestOfBuild } from './build';
import type { Renewal } from './kept';
import { nestedIn, ownerIn } from './layout';
import { RuleLoads } from './loads';
import { Parts, type PartsRecord } from './parts';
import { searchByProject } from './search';
import { sharesOf, type Share } from './shares';
import { TaskPlanner } from './task-planner';
import type { Plan, PlanRequest, TaskPlan } from './types';

/**
 * Works out each task's files, and all that its result depends on. No rule runs. With a renewal, only what its changes
 * can concern is worked out again, and the plan is kept.
 */
export async function planOf(root: string, request: PlanRequest, renewal?: Renewal<Plan>): Promise<Plan> {
  const observed: Observed = renewal?.observed ?? { files: new Set(), folders: new Map() };
  const { value: earlier, notes, changes } = renewal?.earlier ?? {};
  const parts = new Parts(notes as PartsRecord | undefined, changes);
  const { layout, preset, tags } = request;
  const loads = new RuleLoads(root, observed);
  const session = openSession({
    root,
    preset,
    graph: 'pending',
    tags,
    customRules: false,
    traceModule: loads.trace,
    tracePackage: loads.tracePackage,
    record: true,
    observed,
  });
  const nested = nestedIn(layout);
  const found = searchByProject(session, nested, parts);
  const planner = new TaskPlanner({ session, layout, nested, found, observed, parts });
  const earlierTasks = new Map(earlier?.tasks.map((task) => [task.folder, task]));
  const shares = [...sharesOf(found, ownerIn(layout))].sort(([a], [b]) => compareText(b, a));
  const tasks: TaskPlan[] = [];
  const unclaimed: Share['skipped'] = [];
  // The root comes last, and mentions the skipped files of the projects that get no task.
  for (const [folder, share] of shares) {
    if (folder === '') share.skipped.push(...unclaimed);
    const known = earlierTasks.get(folder);
    const task = planner.stillHolds(folder, share, known) ? known : await planner.plan(folder, share);
    if (task) tasks.push(task);
    else unclaimed.push(...share.skipped);
  }
  const plan = {
    layout,
    build: earlier?.build ?? digestOfBuild(observed),
    loads: { ...earlier?.loads, ...loads.byModule },
    tasks: tasks.reverse(),
  };
  renewal?.keep(plan, parts.record);
  return plan;
}
