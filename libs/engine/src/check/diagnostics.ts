import { isLossless, MAX_FILE_BYTES } from '@agentlint/syntax';
import { digestOf } from '../digest';
import type { BoundFix, Diagnostic } from '../finding';
import type { Severity } from '../config/setting-values';
import { fixesOf, type Fix, type Problem, type RuleInfo } from '../rule';
import type { SourceFile } from '../source-file';
import type { Content } from '../tree/disk';
import type { Workspace } from '../workspace';
import { baselineKey } from './baseline';
import { fingerprintOf } from './fingerprint';
import { maskMessage } from './masking';

const MOST_FINDINGS_A_RULE = 100;
export const MOST_FINDINGS_COUNTED = 1000;

/** A problem, with the rule and the view of the file that it came from. */
export interface Reported {
  readonly rule: RuleInfo;
  readonly severity: Severity;
  readonly file: SourceFile;
  readonly problem: Problem;
}

/** Takes out as many of each finding as the baseline accepts, the earliest first. */
export function beyondBaseline(all: readonly Reported[], accepted: ReadonlyMap<string, number>): Reported[] {
  const left = new Map(accepted);
  return all.filter(({ rule, file, problem }) => {
    const fingerprint = fingerprintOf(rule, file, problem);
    const key = baselineKey({ rule: rule.id, fingerprint });
    const count = left.get(key) ?? 0;
    left.set(key, count - 1);
    return count <= 0;
  });
}

export function withoutHidden(all: Reported[], isLocked: (rule: RuleInfo) => boolean): Reported[] {
  const hiding = all.find(({ rule }) => rule.hidesOthers);
  return hiding ? all.filter((one) => one === hiding || isLocked(one.rule)) : all;
}

/** The last finding that a rule keeps says how many it leaves out. */
export function capped(all: readonly Reported[]): readonly Reported[] {
  if (all.length <= MOST_FINDINGS_A_RULE) return all;
  const totals = new Map<RuleInfo, number>();
  for (const { rule } of all) totals.set(rule, (totals.get(rule) ?? 0) + 1);
  const seen = new Map<RuleInfo, number>();
  return all.flatMap((reported) => {
    const position = (seen.get(reported.rule) ?? 0) + 1;
    seen.set(reported.rule, position);
    const more = (totals.get(reported.rule) ?? 0) - MOST_FINDINGS_A_RULE;
    if (position !== MOST_FINDINGS_A_RULE || more === 0) return position > MOST_FINDINGS_A_RULE ? [] : [reported];
    const amount = totals.get(reported.rule) === MOST_FINDINGS_COUNTED ? `at least ${more}` : more;
    const message = `${reported.problem.message} (stopping at ${MOST_FINDINGS_A_RULE}; this file has ${amount} more)`;
    return [{ ...reported, problem: { ...reported.problem, message } }];
  });
}

export function toDiagnostic(reported: Reported, workspace: Workspace): Diagnostic {
  const { rule, severity, file, problem } = reported;
  const start = file.lines.positionOf(problem.start);
  const end = file.lines.positionOf(problem.end);
  const message = maskMessage(problem.message, file);
  const fixes = fixesOf(problem).flatMap((fix) => bind(fix, file, workspace));
  const fixable = fixes.some((fix) => !fix.only);
  return {
    rule: rule.id,
    ...(rule.alias && { alias: rule.alias }),
    severity,
    message,
    ...(problem.help && { help: maskMessage(problem.help, file) }),
    file: file.path,
    line: start.line,
    column: start.column,
    endLine: end.line,
    endColumn: end.column,
    fixable,
    ...(!fixable && fixes.some(({ only }) => only === 'aggressive') && { fixableAggressively: true }),
    fingerprint: fingerprintOf(rule, file, problem),
    fixes,
  };
}

const digestOfText = (file: SourceFile): string => digestOf(file.text);

function bind(fix: Fix, file: SourceFile, workspace: Workspace): BoundFix[] {
  const { file: path = file.path, edits, executable, saveAsUtf8, link, only } = fix;
  const isOwn = path === file.path;
  if (!isOwn && workspace.status(path) === 'unjudged') return [];
  const target = isOwn ? file : workspace.content(path);
  if (target && !canTake(fix, target)) return [];
  return [
    {
      // Field by field, since whatever else a custom rule adds may not cross to another thread.
      title: maskMessage(fix.title, file),
      ...(edits && { edits: edits.map(({ start, end, text }) => ({ start, end, text })) }),
      ...(executable && { executable: true }),
      ...(saveAsUtf8 && { saveAsUtf8: true }),
      ...(only === 'manual' && typeof link === 'string' && { link }),
      ...(only && { only }),
      file: isOwn ? file.realPath : workspace.realPath(path),
      basis: isOwn ? file.derive(digestOfText) : target && digestOf(target.text),
    },
  ];
}

/** A file is rewritten only from a text that is all of it, and into another encoding only by a fix that does just that. */
function canTake({ edits = [], saveAsUtf8 }: Fix, target: Content): boolean {
  if (edits.length === 0 && !saveAsUtf8) return true;
  if (target.bytes > MAX_FILE_BYTES) return false;
  return edits.length === 0 ? isLossless(target) : target.encoding === 'utf-8';
}
