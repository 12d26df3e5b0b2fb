import { maskSecrets } from '@agentlint/syntax';

/** Something that kept the run from doing its job: a broken config, an unreadable file, a rule that crashed. */
export interface Failure {
  readonly message: string;
  readonly file?: string;
  readonly line?: number;
  readonly column?: number;
}

const INPUT_ERROR = Symbol.for('agentlint.InputError');

/** Thrown for bad input that is not a finding. It is reported without a stack trace, and the run exits 2. */
export class InputError extends Error {
  readonly failures: readonly Failure[];

  constructor(...failures: readonly Failure[]) {
    const masked = failures.map((failure) => ({ ...failure, message: maskSecrets(failure.message) }));
    super(masked.map((failure) => failure.message).join('\n'));
    this.failures = masked;
    Object.defineProperty(this, INPUT_ERROR, { value: true });
  }

  /** A custom rule may throw that of another copy of the package. */
  static override [Symbol.hasInstance](value: unknown): value is InputError {
    return this === InputError ? value instanceof Error && INPUT_ERROR in value : super[Symbol.hasInstance](value);
  }
}

const SYSTEM_CAUSES: Readonly<Record<string, string>> = {
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  ENOENT: 'it does not exist',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
  ENOSPC: 'the disk is full',
  EROFS: 'the disk is read-only',
};

/** The cause in one line. A system error's own message holds an absolute path, which no report may. */
export function causeOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (code && syscall) return SYSTEM_CAUSES[code] ?? code;
  return error.message.split('\n', 1)[0] ?? '';
}

export function failuresOf(error: unknown, file?: string): readonly Failure[] {
  return error instanceof InputError ? error.failures : [{ file, message: maskSecrets(causeOf(error)) }];
}

/** Many files can trip over one broken config. */
export function distinctFailures(failures: readonly Failure[]): Failure[] {
  const byText = new Map(failures.map((one) => [[one.file, one.line, one.column, one.message].join('\0'), one]));
  return [...byText.values()];
}
