import { foldersUp, isWithin, nameOf, parentOf } from '@agentlint/engine';
import type { Review } from './review';
import { cite, type Finding } from './rows';

/** What a manifest, a Makefile or the like lets a command name. */
export interface Tasks {
  /** The programs that run them. */
  readonly runners: readonly string[];
  readonly noun: 'script' | 'target';
  readonly names: readonly string[];
  /** What a command calls the project. */
  readonly project?: string;
}

/** Undefined for a file that defines none, as its name alone tells. */
export type TasksIn = (path: string, text: () => string) => Tasks | undefined;

export interface LostTask extends Pick<Tasks, 'runners' | 'project'> {
  readonly name: string;
  readonly noun: Tasks['noun'] | 'project';
  readonly file: string;
  /** The folders of the head's files that define that name for the same programs. */
  readonly stillIn: readonly string[];
}

export function lostTasks(review: Review, tasksIn: TasksIn): LostTask[] {
  const { base, head } = review;
  const lost = review.touched.flatMap((file) => {
    const was = base.entry(file) && tasksIn(file, () => base.text(file));
    if (!was) return [];
    const is = tasksIn(file, () => head.text(file));
    const names = was.names.filter((name) => !is?.names.includes(name)).map((name) => ({ ...was, name, file }));
    const isRenamed = was.project !== undefined && was.project !== is?.project;
    return isRenamed ? [...names, { ...was, name: was.project, noun: 'project' as const, file }] : names;
  });
  if (lost.length === 0) return [];
  const files = [...head.tree.keys()].filter((path) => tasksIn(path, () => ''));
  review.preload(files, [head]);
  const defined = files.map((path) => ({ folder: parentOf(path), tasks: tasksIn(path, () => head.text(path)) }));
  return lost.map((task) => {
    const defines = ({ runners, names, project }: Tasks): boolean =>
      task.noun === 'project'
        ? project === task.name
        : names.includes(task.name) && runners.some((one) => task.runners.includes(one));
    return { ...task, stillIn: defined.filter(({ tasks }) => tasks && defines(tasks)).map(({ folder }) => folder) };
  });
}

/** From a runner's name to the end of the command. */
const COMMAND = /(?<![\w./-])(npm|pnpm|yarn|bun|turbo|nx|make|just)[ \t]+([\w:@./=,'" \t-]{1,200})/g;
/** These are English words too. */
const ALSO_WORDS = ['make', 'just'];
const ELSEWHERE = /^(?:-[CFw]|--(?:filter|workspace|prefix|cwd|dir|directory)|workspace)$/;
const CALLS_IT_A_TASK = /s[ck]ript|target|recipe|スクリプト|脚本|скрипт/i;
const BUILT_IN = /^(?:add|install|i|ci|remove|update|exec|dlx|x|create|init|publish|pack|link|why|audit)$/;

/** The commands in a text that run a lost task. `root` is the folder that the text is about. */
export function brokenTasksIn(text: string, root: string, tasks: readonly LostTask[]): Finding[] {
  const found = new Map<string, Finding>();
  let isFenced = false;
  for (const [at, line] of tasks.length > 0 ? text.split('\n').entries() : []) {
    if (/^\s*(?:```|~~~)/.test(line)) isFenced = !isFenced;
    const say = ({ noun, name, file }: LostTask): void => {
      const summary = `names the ${noun} ${cite(name)}, which ${cite(file)} no longer has`;
      if (!found.has(summary))
        found.set(summary, { effect: 'broken', kind: noun === 'script' ? noun : 'target', line: at + 1, summary });
    };
    for (const task of tasks) if (isNamedAlone(task, line, root)) say(task);
    for (const { 1: first = '', 2: rest = '', index } of line.matchAll(COMMAND)) {
      const before = line.slice(0, index);
      const isCode = isFenced || before.split('`').length % 2 === 0 || /^(?: {4}|\t)\s*$/.test(before);
      if (!isCode && ALSO_WORDS.includes(first)) continue;
      const words = rest.split(/[\s=,'"]+/).map((word) => word.replace(/[.:]$/, ''));
      const runner = words.find((word) => word === 'nx' || word === 'turbo') ?? first;
      const entered = /\bcd\s+([\w./-]+)/.exec(before)?.[1];
      for (const task of tasks)
        if (task.runners.includes(runner) && runs(task, runner, words, root, entered)) say(task);
    }
  }
  return [...found.values()];
}

/** In a code span and with no runner. A plain word could be anything, unless the line calls it a task. */
function isNamedAlone({ name, noun, file, stillIn }: LostTask, line: string, root: string): boolean {
  if (noun === 'project' || stillIn.length > 0 || !line.includes(`\`${name}\``)) return false;
  const isNear = isWithin(root, parentOf(file)) || isWithin(file, root);
  return isNear && (name.includes(':') || CALLS_IT_A_TASK.test(line));
}

function runs(task: LostTask, runner: string, words: readonly string[], root: string, entered?: string): boolean {
  const { name, noun, file, project, stillIn } = task;
  const folder = parentOf(file);
  const chooses = words.some((word) => ELSEWHERE.test(word));
  // Nx joins a project, a target and a configuration with colons.
  const has = (wanted: string): boolean =>
    words.some((word) => word === wanted || (runner === 'nx' && `:${word}:`.includes(`:${wanted}:`)));
  if (noun === 'project') return stillIn.length === 0 && (runner === 'nx' || chooses) && has(name);
  if (!has(name) || stillIn.includes(folder)) return false;
  if (runner !== 'nx' && !ALSO_WORDS.includes(runner)) {
    const operands = words.filter((word, at) => !word.startsWith('-') && !ELSEWHERE.test(words[at - 1] ?? ''));
    const [verb = '', script] = operands.filter((word) => word !== 'turbo' && word !== 'workspace');
    if (/^run(?:-script)?$/.test(verb) ? script !== name : verb !== name || BUILT_IN.test(verb)) return false;
  }
  const places = [...words, entered ?? ''].map((word) => word.replace(/^\.\/|\/$/g, ''));
  const isNamed = [project, nameOf(project ?? ''), folder].some((one) => one && (has(one) || places.includes(one)));
  if (isNamed || stillIn.length === 0) return true;
  const isHere = runner !== 'nx' && runner !== 'turbo' && !chooses && !entered && !words.includes('-r');
  return isHere && foldersUp(root).find((one) => one === folder || stillIn.includes(one)) === folder;
}
