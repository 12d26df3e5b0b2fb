import type { Imported } from './discovery/imported';
import type { Failure } from './failure';
import { compareText } from './paths';
import type { Severity } from './config/setting-values';
import type { Fix } from './rule';

export interface Finding {
  readonly rule: string;
  readonly alias?: string;
  readonly severity: Severity;
  readonly message: string;
  readonly help?: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly endLine: number;
  readonly endColumn: number;
  /** Whether `--fix` repairs it. */
  readonly fixable: boolean;
  /** Only `--fix-aggressive` does. */
  readonly fixableAggressively?: true;
  /** The same for the same mistake in this file, however lines move. Repeats of one mistake share it. */
  readonly fingerprint: string;
}

/** A fix, tied to the real file and the text that it was made for. */
export interface BoundFix extends Fix {
  readonly file: string;
  /** A digest of that text. Undefined where the fix creates the file. */
  readonly basis?: string;
}

export interface Diagnostic extends Finding {
  readonly fixes: readonly BoundFix[];
}

export interface CheckedFile {
  readonly file: string;
  readonly kind: string;
  readonly counts?: Readonly<Record<string, number>>;
  /** How many of its findings the baseline hides. */
  readonly baselined?: number;
}

export interface SkippedFile {
  readonly file: string;
  readonly reason: string;
  readonly counts?: Readonly<Record<string, number>>;
}

/** What came of one subject. It has neither `checked` nor `skipped` where no kind accepted the file. */
export interface FileResult {
  readonly path: string;
  readonly checked?: CheckedFile;
  readonly skipped?: SkippedFile;
  readonly diagnostics: readonly Diagnostic[];
  readonly failures: readonly Failure[];
  /** The files that it imports and that are no harness files by their place. */
  readonly imports?: readonly Imported[];
  /** For a link with findings: the same for all paths whose findings may repeat each other. */
  readonly sameAs?: string;
}

export interface Summary {
  readonly errors: number;
  readonly warnings: number;
  readonly infos: number;
  readonly files: number;
  readonly baselined?: number;
  readonly counts?: Readonly<Record<string, number>>;
}

export interface Report {
  readonly version: 1;
  readonly findings: readonly Finding[];
  readonly files: readonly CheckedFile[];
  readonly skipped: readonly SkippedFile[];
  /** Present when the run itself failed in some part. */
  readonly failures?: readonly Failure[];
  readonly summary: Summary;
}

export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareText(a.file, b.file) ||
    a.line - b.line ||
    a.column - b.column ||
    compareText(a.rule, b.rule) ||
    compareText(a.message, b.message)
  );
}
