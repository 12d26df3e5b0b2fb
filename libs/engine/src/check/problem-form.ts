import { isRecord, quote, type TextEdit } from '@agentlint/syntax';
import { LEVELS } from '../config/setting-values';
import { fixesOf, type Fix, type Problem } from '../rule';
import type { SourceFile } from '../source-file';
import type { Workspace } from '../workspace';

// A custom rule is plain JavaScript, so no type has vouched for what it reports.

/** Throws where a report could not show the problem, or its fix could damage a file. */
export function refuseMalformed(problem: Problem, file: SourceFile, workspace: Workspace): void {
  const { start, end, message, help, severity } = problem;
  if (!isRange(start, end) || typeof message !== 'string') {
    throw new Error('it reported a finding without a message and a valid start and end');
  }
  if (help && typeof help !== 'string') throw new Error("it reported a finding whose 'help' is not a string");
  if (!LEVELS.includes(severity ?? 'off')) {
    throw new Error(`it reported the severity ${quote(String(severity))}, which is not info, warning or error`);
  }
  for (const fix of fixesOf(problem)) {
    const fault = faultOfFix(fix, file, workspace);
    if (fault) throw new Error(`it reported a fix ${fault}`);
  }
}

function isRange(start: number, end: number): boolean {
  return Number.isInteger(start) && Number.isInteger(end) && start >= 0 && end >= start;
}

function faultOfFix(fix: Fix, file: SourceFile, workspace: Workspace): string | undefined {
  const { title, file: path = file.path, edits, only } = fix;
  if (typeof title !== 'string') return "that is not an object with a 'title'";
  if (typeof path !== 'string' || path === '') return "whose 'file' is not a path";
  if (only && only !== 'aggressive' && only !== 'manual') return "whose 'only' is neither 'aggressive' nor 'manual'";
  if (edits === undefined && (fix.executable || fix.saveAsUtf8)) return undefined;
  if (!Array.isArray(edits)) return "without a list of 'edits'";
  if (path === file.path) return faultOfEdits(edits, file.text);
  return faultOfEdits(edits, workspace.status(path) === 'unjudged' ? undefined : (workspace.read(path) ?? ''));
}

/** `text` is undefined for a file that no fix is offered for. */
function faultOfEdits(edits: readonly TextEdit[], text: string | undefined): string | undefined {
  if (!edits.every((edit) => isRecord(edit) && isRange(edit.start, edit.end) && typeof edit.text === 'string')) {
    return "with an edit that lacks a 'text' or a valid start and end";
  }
  if (text === undefined) return undefined;
  const isInsideCharacter = (offset: number): boolean => (text.codePointAt(offset - 1) ?? 0) > 0xffff;
  let done = 0;
  for (const edit of edits.toSorted((a, b) => a.start - b.start)) {
    if (edit.start < done) return 'whose edits overlap';
    if (edit.end > text.length) return 'with an edit past the end of the file';
    if (isInsideCharacter(edit.start) || isInsideCharacter(edit.end) || /\p{Surrogate}/u.test(edit.text)) {
      return 'with an edit that splits a character';
    }
    done = edit.end;
  }
  return undefined;
}
