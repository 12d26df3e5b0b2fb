import { nearestName } from '@agentlint/syntax';
import { globToRegExp } from './globs';

/** The workspace's projects by name, as plain data that can cross a thread boundary. */
export type ProjectGraph = Readonly<Record<string, GraphProject>>;

export interface GraphProject {
  /** '' for the workspace root. */
  readonly root: string;
  readonly tags: readonly string[];
  /** Each target's configurations. */
  readonly targets: Readonly<Record<string, readonly string[]>>;
}

/** Can this task run? Without a project: does any project have the target? */
export interface TaskQuestion {
  readonly project?: string;
  readonly target?: string;
  readonly configuration?: string;
}

export interface MissingTask {
  readonly missing: 'project' | 'target' | 'configuration';
  readonly nearest?: string;
}

/** Has the project at this root a tag that matches one of the patterns? */
export interface TagQuestion {
  readonly root: string;
  readonly patterns: readonly string[];
  /** The answer by the project's own manifests. Nx's plugins may add tags. */
  readonly declared: boolean;
  /** Asks of all projects in place of one, or of those that have no manifest. */
  readonly among?: 'all' | 'without-manifest';
}

export const MANIFESTS = ['project.json', 'package.json'] as const;

/** Each project's tags, by its root. */
export type TagsByRoot = Readonly<Record<string, readonly string[]>>;

export function tagsByRoot(graph: ProjectGraph): TagsByRoot {
  return Object.fromEntries(Object.values(graph).map(({ root, tags }) => [root, tags]));
}

export function matchesTag(tags: readonly string[], patterns: readonly string[]): boolean {
  return patterns.some((pattern) => tags.some((tag) => tag === pattern || globToRegExp(pattern).test(tag)));
}

export function answerTagQuestion(known: TagsByRoot, { root, patterns, declared, among }: TagQuestion): boolean {
  if (among) return Object.values(known).some((tags) => matchesTag(tags, patterns));
  return Object.hasOwn(known, root) ? matchesTag(known[root] ?? [], patterns) : declared;
}

interface GraphNames {
  /** Sorted. */
  readonly projects: readonly string[];
  readonly unscoped: ReadonlySet<string>;
  readonly targets: ReadonlySet<string>;
}

const namesByGraph = new WeakMap<ProjectGraph, GraphNames>();

/** Undefined when the task exists, so that a healthy workspace has nothing to add to a hash. */
export function findMissingTask(graph: ProjectGraph, question: TaskQuestion): MissingTask | undefined {
  const { project: name, target, configuration } = question;
  if (name === undefined)
    return target === undefined ? undefined : missingFrom(namesIn(graph).targets, 'target', target);

  const project = Object.hasOwn(graph, name) ? graph[name] : undefined;
  if (!project) {
    // People drop the scope in prose, and which project they mean is then beyond doubt.
    const { projects, unscoped } = namesIn(graph);
    return unscoped.has(name) ? undefined : { missing: 'project', nearest: nearestName(name, projects) };
  }
  if (target === undefined) return undefined;
  const whole = configuration === undefined ? target : `${target}:${configuration}`;
  // A target's own name may hold colons, so any split into a target and a configuration will do.
  const targets = Object.keys(project.targets);
  if (targets.includes(whole)) return undefined;
  const configured = targets.filter((one) => whole.startsWith(`${one}:`)).sort((a, b) => b.length - a.length)[0];
  if (configured === undefined) return missingFrom(targets, 'target', whole);
  return missingFrom(project.targets[configured] ?? [], 'configuration', whole.slice(configured.length + 1));
}

function missingFrom(known: Iterable<string>, missing: MissingTask['missing'], name: string): MissingTask | undefined {
  const names = [...known];
  return names.includes(name) ? undefined : { missing, nearest: nearestName(name, names.sort()) };
}

function namesIn(graph: ProjectGraph): GraphNames {
  let names = namesByGraph.get(graph);
  if (!names) {
    const projects = Object.keys(graph).sort();
    const unscoped = new Set(projects.map((one) => one.replace(/^@[^/]+\//, '')));
    const targets = new Set(Object.values(graph).flatMap((project) => Object.keys(project.targets)));
    namesByGraph.set(graph, (names = { projects, unscoped, targets }));
  }
  return names;
}
