import { partOf, readArguments, splitWord, valuesOf } from './arguments';
import type { Word } from './shell-lines';

/** A task as a command names it. The target may end in `:configuration`. Without a project, any will do. */
export interface NamedTask {
  readonly project?: Word;
  readonly target: Word;
}

const OWN_COMMANDS = new Set(
  `add affected apply-locally configure-ai-agents connect connect-to-nx-cloud daemon dep-graph download-cloud-client exec fix-ci
  format g generate graph help import init list login logout mcp migrate new polygraph print-affected record register release repair report
  reset run run-many show start-agent start-ci-run stop-all-agents sync view-logs watch workspace-generator workspace-lint`.split(
    /\s+/,
  ),
);
const TARGET_FLAG = /^(?:-t|--targets?)(?:=|$)/;

export function readNxCommand(args: readonly Word[]): NamedTask[] {
  const [verb, subject] = args;
  if (!verb || verb.text.startsWith('-')) return [];
  if (verb.text === 'run-many' || verb.text === 'affected') return targetsIn(args).map((target) => ({ target }));
  if (verb.text === 'run') {
    const colon = subject?.text.indexOf(':') ?? -1;
    return subject && colon > 0 ? [{ project: partOf(subject, 0, colon), target: partOf(subject, colon + 1) }] : [];
  }
  if (OWN_COMMANDS.has(verb.text) || /^(?:format|sync|affected):/.test(verb.text)) return [];
  const [project] =
    subject && !subject.text.startsWith('-')
      ? [subject]
      : valuesOf(readArguments(args, ['--project']).flags, '--project');
  return project ? [{ project, target: verb }] : [];
}

/** `-t` takes every word up to the next flag, and lists with commas. */
function targetsIn(args: readonly Word[]): Word[] {
  const lists: Word[] = [];
  let taking = false;
  for (const word of args) {
    if (word.text === '--') break;
    const flag = TARGET_FLAG.exec(word.text)?.[0];
    if (word.text.startsWith('-')) taking = flag !== undefined;
    if (taking) lists.push(partOf(word, flag?.length ?? 0));
  }
  return lists.flatMap((list) => splitWord(list, ',')).filter((target) => target.text !== '');
}
