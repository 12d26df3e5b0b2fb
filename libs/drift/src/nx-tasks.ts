import { foldersUp, type MissingTask, type Reference, type ReferenceContext, type Workspace } from '@agentlint/engine';
import { rangeOf } from '@agentlint/syntax';
import { partOf } from './arguments';
import { judgeCommands, type Invocation, type Stale } from './invocations';
import { readNxCommand, type NamedTask } from './nx-command';
import { declaresAllTasks, missingDeclaredTask } from './nx-declared';
import { isLiteralName } from './placeholders';

export interface StaleTask extends Stale {
  readonly missing: MissingTask['missing'];
  readonly project?: string;
  /** As written, with any configuration. */
  readonly target: string;
}

/** These are there whatever the projects declare. */
const INFERRED_TARGETS = new Set(['agentlint', 'nx-release-publish']);

/** Nx projects, targets and configurations that a command names and the workspace lacks. */
export const staleTasks: Reference<readonly StaleTask[]> = (context) => {
  const { workspace } = context;
  const mayJudge = workspace.hasGraph || (context.file.text.includes('nx') && workspace.shared(declaresAllTasks, ''));
  return mayJudge ? judgeCommands(context, ['nx', './nx'], judge) : [];
};

function judge({ args, folders }: Invocation, { file, workspace }: ReferenceContext): StaleTask[] {
  const tasks = readNxCommand(args).filter(
    ({ project, target }) =>
      isLiteralName(target.text) && !INFERRED_TARGETS.has(target.text) && (!project || isLiteralName(project.text)),
  );
  if (tasks.length === 0) return [];
  const inOtherWorkspace = foldersUp(folders?.[0] ?? file.root).some(
    (folder) => folder !== '' && workspace.hasFile(folder, 'nx.json'),
  );
  return inOtherWorkspace ? [] : tasks.flatMap((task) => staleIn(task, workspace) ?? []);
}

function staleIn({ project, target }: NamedTask, workspace: Workspace): StaleTask | undefined {
  const question = { ...(project && { project: project.text }), target: target.text };
  const answer = workspace.hasGraph ? workspace.missingTask(question) : missingDeclaredTask(question, workspace);
  if (!answer) return undefined;
  const configuration = partOf(target, target.text.lastIndexOf(':') + 1);
  const word = { project: project ?? target, target, configuration }[answer.missing];
  return { ...answer, ...question, name: word.text, range: rangeOf(word) };
}
