import fs from 'node:fs';
import { resolve } from 'node:path';
import { childOf, InputError, nameOf, parentOf, type ProjectGraph, type Session } from '@agentlint/engine';
import { jsonAt } from '@agentlint/harness';
import { didYouMean, listed, quote, valueAt } from '@agentlint/syntax';
import { openSession } from '../catalog';
import { planRuns, type LintOptions } from '../lint/options';

interface Project {
  readonly name: string;
  readonly root: string;
}

/** The path that a person means, from `cwd`. Where nothing has that path, it is taken for a project's name. */
export function startFolderOf(given: string, options: Pick<LintOptions, 'cwd' | 'config' | 'graph'>): string {
  const { cwd, config, graph } = options;
  if (fs.existsSync(resolve(cwd ?? '.', given))) return given;
  const [plan] = planRuns({ cwd, config });
  const projects = graph ? projectsOfGraph(graph) : plan ? declaredProjects(openSession(plan.session)) : [];
  const exact = projects.filter(({ name }) => name === given);
  // People drop the scope of '@shop/api'.
  const meant = exact.length > 0 ? exact : projects.filter(({ name }) => name.replace(/^@[^/]+\//, '') === given);
  const [folder, ...others] = meant.map(({ root }) => plan?.target.display(root) || '.');
  if (folder === undefined) {
    const hint = didYouMean(
      given,
      projects.map(({ name }) => name),
    );
    throw new InputError({
      message: `${quote(given)} does not exist, and no project has that name. ${hint ?? ''}`.trim(),
    });
  }
  if (others.length === 0) return folder;
  const folders = listed([folder, ...others].map((one) => quote(one)));
  throw new InputError({
    message: `The projects in ${folders} are named ${quote(given)}. Give the folder that you mean.`,
  });
}

/** The folders with a manifest, without ignored ones and test data. */
export function projectFolders(session: Session): string[] {
  const isLinted = (folder: string): boolean =>
    !/(?:^|\/)\./.test(folder) && session.finder.subjectAt(childOf(folder, 'AGENTS.md')) !== undefined;
  return [...new Set(session.workspace.allMatches('', ['**/{project,package}.json']).map(parentOf))].filter(isLinted);
}

const projectsOfGraph = (graph: ProjectGraph): Project[] =>
  Object.entries(graph).map(([name, { root }]) => ({ name, root }));

/** Named as Nx names them, without running its plugins. */
function declaredProjects(session: Session): Project[] {
  return projectFolders(session).map((root) => {
    const [project, manifest] = ['project.json', 'package.json'].map((file) =>
      jsonAt(childOf(root, file), session.workspace),
    );
    const names = [valueAt(project, 'name'), valueAt(manifest, 'nx', 'name'), valueAt(manifest, 'name')];
    return { name: names.find((node) => node?.type === 'string')?.value ?? nameOf(root), root };
  });
}
