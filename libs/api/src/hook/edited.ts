import fs from 'node:fs';
import { join } from 'node:path';
import {
  failuresOf,
  isWithin,
  nameOf,
  parentOf,
  partsOf,
  type Failure,
  type FileResult,
  type ReportParts,
  type Session,
  type Subject,
} from '@agentlint/engine';
import { openSession } from '../catalog';

/** Instructions name the tasks in these files, and not the files. */
const TASK_FILES: readonly { readonly name: RegExp; readonly runner: RegExp; readonly rule: RegExp }[] = [
  { name: /^package\.json$/, runner: /\b(?:p?npm|yarn|bun)\b/, rule: /^(?:drift\/|hooks\/package-)script-missing$/ },
  { name: /^(?:package|project)\.json$/, runner: /\bnx\b/, rule: /^drift\/nx-task-missing$/ },
  { name: /^(?:GNU)?makefile$/i, runner: /\bmake\b/, rule: /^drift\/make-target-missing$/ },
  { name: /^\.?justfile$/i, runner: /\bjust\b/, rule: /^drift\/just-recipe-missing$/ },
];

/** A search of a large workspace would keep the agent waiting. */
const MOST_OTHER_FOLDERS = 150;

/**
 * Lints edited files, and the files that refer to them. Those are looked for in and above the edited files' folders and
 * the agent's own, and in the folders nearest the root.
 */
export async function lintEdited(root: string, edited: readonly string[], agentFolder = ''): Promise<ReportParts> {
  const session = openSession({ root, record: true, local: true, respectIgnores: true });
  const paths = [...new Set(edited.flatMap((path) => [path, session.workspace.realPath(path)]))];
  const { subjects, failures } = session.finder.around(
    paths.filter((path) => fs.lstatSync(join(root, path), { throwIfNoEntry: false })?.isDirectory() === false),
    [...paths.map(parentOf), agentFolder, ...session.topFolders(MOST_OTHER_FOLDERS)],
  );
  const results: FileResult[] = [];
  for (const subject of subjects) {
    const wanted = await rulesConcerned(subject, paths, session);
    for (const result of wanted.length > 0 ? await session.checkHere([subject]) : []) {
      const diagnostics = result.diagnostics.filter(({ rule }) => wanted.some((one) => one.test(rule)));
      results.push({ ...result, diagnostics });
    }
  }
  const parts = partsOf(results);
  const bearing = failures.filter(({ file = '' }) => paths.some((path) => isWithin(path, parentOf(file))));
  const others = [...bearing, ...paths.flatMap((path) => configFailures(path, session)), ...session.ruleFailures];
  return { ...parts, failures: [...others, ...(parts.failures ?? [])] };
}

const EVERY_RULE = [/./];

/** The text must name the file or its tasks, which is quick to tell, and a reference must really lead there. */
async function rulesConcerned(subject: Subject, paths: readonly string[], session: Session): Promise<RegExp[]> {
  if (paths.includes(subject.path) || paths.includes(session.workspace.realPath(subject.path))) return EVERY_RULE;
  const text = textOf(subject, session);
  const rulesFor = (path: string): RegExp[] => {
    const name = nameOf(path);
    if (text.includes(name) || text.includes(name.replaceAll(' ', '%20'))) return EVERY_RULE;
    return TASK_FILES.filter((tasks) => tasks.name.test(name) && tasks.runner.test(text)).map(({ rule }) => rule);
  };
  const suspects = paths.filter((path) => rulesFor(path).length > 0);
  if (suspects.length === 0) return [];
  const { footprint } = await session.trace([subject]);
  return suspects.filter((path) => footprint.paths.includes(path)).flatMap(rulesFor);
}

function textOf({ path }: Subject, { workspace }: Session): string {
  try {
    return workspace.readAnywhere(path).text;
  } catch {
    // A file that cannot be read refers to nothing.
    return '';
  }
}

/** The edited file may be a config itself, or one that a config loads. */
function configFailures(path: string, session: Session): readonly Failure[] {
  try {
    session.configFor(path);
    return [];
  } catch (error) {
    return failuresOf(error, path);
  }
}
