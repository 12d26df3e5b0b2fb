import { resolve } from 'node:path';
import {
  buildReport,
  groupBy,
  leavesWorkspace,
  withPaths,
  type Failure,
  type Finding,
  type ReportParts,
} from '@agentlint/engine';
import { formatFailures, placeOf, plain, plainLine } from '@agentlint/report';
import { counted } from '@agentlint/syntax';
import { posixRelative } from '../targets/targets';
import { lintEdited } from './edited';
import { editIn } from './event';

export interface HookOutcome {
  /** For standard output. Absent where the agent need hear nothing. */
  readonly answer?: object;
  /** Those that are not the edit's doing, and so are kept from the agent. */
  readonly failures: readonly Failure[];
}

/** Whatever the agent is told stays in its context. */
const MOST_FINDINGS = 10;

/** What a tool's agent should hear after the event that the tool gave its hook. */
export async function answerHook(input: string, cwd: string): Promise<HookOutcome> {
  const edit = editIn(input, cwd);
  if (!edit) return { failures: [] };
  const shown = (root: string, path: string): string => posixRelative(edit.cwd, resolve(root, path));
  const parts: ReportParts[] = [];
  for (const [root, files] of groupBy(edit.files, (file) => file.root)) {
    const paths = files.map(({ path }) => path);
    const folder = posixRelative(root, edit.cwd);
    const found = await lintEdited(root, paths, leavesWorkspace(folder) ? undefined : folder);
    parts.push(withPaths(found, (path) => shown(root, path)));
  }
  const { findings, failures = [] } = buildReport(...parts);
  const edited = edit.files.map(({ root, path }) => shown(root, path));
  const isEdited = ({ file = '' }: Finding | Failure): boolean => edited.includes(file);
  const rank = (finding: Finding): number => (isEdited(finding) ? 0 : 2) + (finding.severity === 'error' ? 0 : 1);
  const problems = findings.filter(({ severity }) => severity !== 'info').sort((a, b) => rank(a) - rank(b));
  const text = describe(problems, failures.filter(isEdited));
  return { ...(text && { answer: edit.protocol.answer(text) }), failures: failures.filter((one) => !isEdited(one)) };
}

function describe(findings: readonly Finding[], failures: readonly Failure[]): string | undefined {
  const count = findings.length + failures.length;
  if (count === 0) return undefined;
  const left = findings.length - MOST_FINDINGS;
  return [
    `agentlint found ${counted(count, 'problem')} in what you edited, or in files that refer to it:`,
    ...failures.slice(0, MOST_FINDINGS).map((failure) => formatFailures([failure]).trimEnd()),
    ...findings.slice(0, MOST_FINDINGS).flatMap(linesOf),
    ...(left > 0 ? [`And ${left} more, which 'npx --no -- agentlint' lists.`] : []),
  ].join('\n');
}

function linesOf(finding: Finding): string[] {
  const { severity, message, rule, help } = finding;
  const headline = plainLine(`${placeOf(finding)}: ${severity}: ${message} [${rule}]`);
  return help === undefined ? [headline] : [headline, `  help: ${plain(help)}`];
}
