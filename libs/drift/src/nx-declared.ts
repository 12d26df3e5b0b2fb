import {
  childOf,
  findMissingTask,
  nameOf,
  parentOf,
  type GraphProject,
  type Index,
  type MissingTask,
  type TaskQuestion,
  type Workspace,
} from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness/projects';
import { entriesOf, itemsOf, stringAt, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import { packageIn, withAndWithoutScope } from './packages';
import { misspeltName } from './successor';

// What project.json and package.json declare, for runs that have no project graph.

const PROJECT_FILES = ['**/{project,package}.json'];

const PROJECTS_BY_NAME: Index = {
  patterns: PROJECT_FILES,
  keysOf: (path, workspace) => withAndWithoutScope(nameIn(parentOf(path), workspace)),
};
const PROJECTS_BY_TARGET: Index = {
  patterns: PROJECT_FILES,
  keysOf: (path, workspace) => Object.keys(workspace.shared(projectIn, parentOf(path)).targets),
};

/** Whether the files tell everything: there is an nx.json, and no plugin in it could add a project or a target. */
export function declaresAllTasks(_: string, workspace: Workspace): boolean {
  const nxJson = jsonAt('nx.json', workspace);
  const plugins = itemsOf(valueAt(nxJson, 'plugins')).map(
    (entry) => stringAt(entry)?.value ?? stringAt(entry, 'plugin')?.value ?? '',
  );
  const preset = stringAt(nxJson, 'extends')?.value ?? 'nx/';
  return (
    nxJson !== undefined &&
    preset.startsWith('nx/') &&
    plugins.every((plugin) => /^agentlint(?:\/|$)/.test(plugin)) &&
    !['angular.json', 'workspace.json'].some((older) => workspace.isFile(older))
  );
}

export function missingDeclaredTask(question: TaskQuestion, workspace: Workspace): MissingTask | undefined {
  const { project, target = '' } = question;
  const [index, key, missing] =
    project === undefined
      ? [PROJECTS_BY_TARGET, target, 'target' as const]
      : [PROJECTS_BY_NAME, project, 'project' as const];
  const folders = workspace.lookup(index, key).map(parentOf);
  if (folders.length === 0) return { missing, nearest: misspeltName(key, workspace.keys(index)) };
  if (project === undefined) return undefined;
  const answers = folders.map((folder) =>
    findMissingTask({ [nameIn(folder, workspace)]: workspace.shared(projectIn, folder) }, question),
  );
  return answers.includes(undefined) ? undefined : answers[0];
}

function nameIn(folder: string, workspace: Workspace): string {
  const manifest = jsonAt(childOf(folder, 'package.json'), workspace);
  const declared =
    stringAt(jsonAt(childOf(folder, 'project.json'), workspace), 'name') ??
    stringAt(manifest, 'nx', 'name') ??
    stringAt(manifest, 'name');
  return declared?.value ?? nameOf(folder);
}

function projectIn(folder: string, workspace: Workspace): GraphProject {
  const inManifest = valueAt(jsonAt(childOf(folder, 'package.json'), workspace), 'nx');
  const included = valueAt(inManifest, 'includedScripts');
  const scripts = included
    ? stringsOf(included).map((script) => script.value)
    : (packageIn(folder, workspace)?.scripts ?? []);
  const declared = [inManifest, jsonAt(childOf(folder, 'project.json'), workspace)].flatMap((node) =>
    entriesOf(valueAt(node, 'targets')),
  );
  // `targetDefaults` makes no target, but it can give one its configurations.
  const byDefault = entriesOf(valueAt(jsonAt('nx.json', workspace), 'targetDefaults')).flatMap(({ value }) =>
    configurationsOf(value),
  );
  const targets = new Map(scripts.map((script) => [script, byDefault]));
  for (const { key, value } of declared)
    targets.set(key, [...(targets.get(key) ?? byDefault), ...configurationsOf(value)]);
  return { root: folder, tags: [], targets: Object.fromEntries(targets) };
}

function configurationsOf(target: Node): string[] {
  return entriesOf(valueAt(target, 'configurations')).map((entry) => entry.key);
}
