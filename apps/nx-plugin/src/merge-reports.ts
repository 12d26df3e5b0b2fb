import fs from 'node:fs';
import { join } from 'node:path';
import type { NxJsonConfiguration } from '@nx/devkit';
import {
  buildReport,
  counted,
  matchesGlobs,
  openSession,
  plainLine,
  type Preset,
  type Report,
  type ReportParts,
} from '@agentlint/api';
import { defaultPresetOf, ONE_TASK } from './infer';
import { lastRunWasAffected } from './last-run';
import { readJson } from './nx-data';
import { registrationIn, targetNameOf, type Registration } from './options';
import { currentPlan } from './plan/current';
import { documentAt } from './plan/documents';
import { layoutOf } from './plan/layout';
import { MANIFESTS, REPORTS_FOLDER, type Layout, type TaskPlan } from './plan/types';
import type { TaskReport } from './run/task-report';

const MOST_NAMED = 20;

/** Merges the reports of the tasks that the workspace has now, without loading Nx. */
export async function readTaskReports(root: string): Promise<{ report: Report | undefined; notices: string[] }> {
  const saved = savedReports(root);
  const onlyAffected = lastRunWasAffected(root);
  if (saved.size === 0 && !onlyAffected) return { report: undefined, notices: [] };
  const nxJson = documentAt<NxJsonConfiguration>(root, 'nx.json');
  const registration = registrationIn(nxJson);
  const target = targetNameOf(registration?.options);
  const tasks = await currentTasks(root, layoutOnDisk(root, registration), defaultPresetOf(nxJson, target), saved);

  const reported = tasks.flatMap((task) => {
    const report = saved.get(task.report);
    return report ? [{ task, report }] : [];
  });
  const parts = partsOnce(tasks, reported);
  const covered = new Set(parts.flatMap(({ files = [] }) => files.map(({ file }) => file)));
  const isMissing = ({ report, subjects }: TaskPlan): boolean =>
    !saved.get(report) && (saved.has(report) || subjects.some(({ path }) => !covered.has(path)));
  const stale = reported.filter(({ task, report }) => report.task?.basis !== task.basis).map(({ task }) => task);
  const missing = tasks.filter(isMissing);
  // A task that was due wrote its report, whether it passed or failed.
  const notDue = new Set(onlyAffected ? missing.filter(({ report }) => !saved.has(report)) : []);
  const remedy = `Run 'nx run-many -t ${target}'.`;
  return {
    report: reported.length > 0 || onlyAffected ? buildReport(...parts) : undefined,
    notices: [
      ...(notDue.size > 0 ? [`Left out: ${counted(notDue.size, 'project')} that 'nx affected' did not select.`] : []),
      ...notice(
        'The report is missing or damaged for',
        missing.filter((task) => !notDue.has(task)),
        root,
        remedy,
      ),
      ...notice('The report is stale, older than the files, for', stale, root, remedy),
    ],
  };
}

/** The folders that Nx runs in: this one, or else those below it that have reports. */
export function nxRootsIn(root: string): string[] {
  if (fs.existsSync(join(root, 'nx.json')) || fs.existsSync(join(root, REPORTS_FOLDER))) return [root];
  const below = openSession({ root }).workspace.allMatches('', ['**/nx.json']);
  return below.map((file) => join(root, file, '..')).filter((folder) => fs.existsSync(join(folder, REPORTS_FOLDER)));
}

/** By path. A damaged one is undefined. */
function savedReports(root: string): Map<string, TaskReport | undefined> {
  const folder = join(root, REPORTS_FOLDER);
  const names = fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? fs.readdirSync(folder) : [];
  return new Map(
    names
      .filter((name) => name.endsWith('.json'))
      .map((name) => {
        const report = readJson<TaskReport | null>(join(folder, name));
        const isWhole = report?.version === 1 && [report.findings, report.files, report.skipped].every(Array.isArray);
        return [`${REPORTS_FOLDER}/${name}`, isWhole ? report : undefined];
      }),
  );
}

function layoutOnDisk(root: string, registration: Registration | undefined): Layout {
  if (registration?.options?.singleTask) return ONE_TASK;
  const { include, exclude = [] } = registration ?? {};
  const manifests = openSession({ root })
    .workspace.allMatches('', [`**/{${MANIFESTS.join()}}`])
    .filter((file) => (!include || matchesGlobs(file, include)) && !matchesGlobs(file, exclude));
  return layoutOf(root, manifests);
}

/** Each task as it would run now, under the preset that its report was made with. */
async function currentTasks(
  root: string,
  layout: Layout,
  usual: Preset | undefined,
  saved: ReadonlyMap<string, TaskReport | undefined>,
): Promise<TaskPlan[]> {
  const tasks = new Map<string, TaskPlan>();
  const used = [...saved.values()].flatMap((report) => (report?.task ? [report.task.preset] : []));
  for (const preset of new Set([
    usual,
    ...used.filter((one) => one !== usual && [undefined, 'strict', 'recommended'].includes(one)),
  ])) {
    for (const task of (await currentPlan(root, { layout, preset })).tasks) {
      const made = saved.get(task.report)?.task;
      if (preset === usual || (made && made.preset === preset)) tasks.set(task.folder, task);
    }
  }
  return [...tasks.values()];
}

/**
 * Under `nx affected` a report can outlive its files, or its claim to them, as when a new project is made around them.
 * A file that is gone is dropped, and one that two reports hold is taken from its present owner's.
 */
function partsOnce(tasks: readonly TaskPlan[], reported: readonly { task: TaskPlan; report: Report }[]): ReportParts[] {
  const present = new Set(tasks.flatMap(filesOf));
  const holders = new Map<string, Report>();
  const innermostLast = reported.toSorted((a, b) => a.task.folder.length - b.task.folder.length);
  for (const { report } of innermostLast) for (const file of listedIn(report)) holders.set(file, report);
  for (const { task, report } of reported) {
    const listed = new Set(listedIn(report));
    for (const file of filesOf(task)) if (listed.has(file)) holders.set(file, report);
  }
  return reported.map(({ report }) => {
    const dropped = new Set(listedIn(report).filter((file) => !present.has(file) || holders.get(file) !== report));
    const stays = ({ file }: { file: string }): boolean => !dropped.has(file);
    const { findings, files, skipped, failures } = report;
    return { findings: findings.filter(stays), files: files.filter(stays), skipped: skipped.filter(stays), failures };
  });
}

function filesOf({ subjects, skipped }: TaskPlan): string[] {
  return [...subjects.map(({ path }) => path), ...skipped.map(({ file }) => file)];
}

function listedIn({ files, skipped }: Report): string[] {
  return [...files, ...skipped].map(({ file }) => file);
}

function notice(opening: string, tasks: readonly TaskPlan[], root: string, remedy: string): string[] {
  if (tasks.length === 0) return [];
  const names = tasks.slice(0, MOST_NAMED).map(({ folder }) => plainLine(describe(root, folder)));
  const rest = tasks.length > names.length ? ` and ${tasks.length - names.length} more` : '';
  return [`${opening} ${names.join(', ')}${rest}. ${remedy}`];
}

function describe(root: string, folder: string): string {
  if (folder === '') return 'the root task';
  const name = MANIFESTS.map((file) => documentAt<{ name: unknown }>(root, `${folder}/${file}`).name).find(Boolean);
  return typeof name === 'string' && name !== folder ? `${name} (${folder})` : folder;
}
