import type { Decoded } from '@agentlint/syntax';
import { isPosixShell, programName } from '../programs';

/** Why the system cannot take a file's first line for a shebang. */
export type ShebangFlaw = 'absent' | 'bom' | 'utf-16' | 'not-first';

const SCRIPT = /\.(?:sh|bash|zsh|fish|[cm]?[jt]s|py|rb|pl|php)$/i;
const WINDOWS_PROGRAM = /\.(?:cmd|bat|ps1|exe)$/i;
const SHELL_SCRIPT = /\.(?:sh|bash|zsh)$/i;
const OTHER_LANGUAGE = /^(?:import |from [\w.]+ import |def |const |require[ (]|print\(|console\.|use strict)/m;
/** Files that belong beside scripts and are none: package markers, type declarations, tests. */
const COMPANION = /^__init__\.py$|\.d\.[cm]?ts$|\.(?:test|spec)\.\w+$|^test_.*\.py$/;

/** Names without an extension that are not a script's: `LICENSE`, `Makefile`. */
const NO_SCRIPT = /^(?:[A-Z_-]+|[A-Za-z]+file|readme|license)$/;

/** Windows starts these by their extension. */
export const isWindowsProgram = (path: string): boolean => WINDOWS_PROGRAM.test(path);

export function isScript(name: string, text: string): boolean {
  return (
    !isWindowsProgram(name) &&
    !COMPANION.test(name) &&
    (SCRIPT.test(name) || (!name.includes('.') && (text.startsWith('#!') || !NO_SCRIPT.test(name))))
  );
}

export function shebangFlawOf({ text, encoding, bom }: Decoded): ShebangFlaw | undefined {
  if (encoding === 'binary') return undefined;
  if (encoding.startsWith('utf-16')) return 'utf-16';
  if (text.startsWith('#!')) return bom ? 'bom' : undefined;
  return text.trimStart().startsWith('#!') ? 'not-first' : 'absent';
}

/** The words of the shebang, without `#!` and `env`. */
export function shebangOf(text: string): string[] {
  const argv = /^#!([^\r\n]*)/.exec(text)?.[1]?.trim().split(/\s+/) ?? [];
  return programName(argv[0] ?? '') === 'env' ? argv.slice(1) : argv;
}

/** Whether a shell can run a file that has no usable shebang, which it then takes for a script of its own. */
export function runsWithoutShebang(path: string, { text, encoding }: Decoded): boolean {
  if (encoding.startsWith('utf-16')) return false;
  const [program] = shebangOf(text.trimStart());
  if (program !== undefined) return isPosixShell(programName(program));
  return SHELL_SCRIPT.test(path) || (!SCRIPT.test(path) && !OTHER_LANGUAGE.test(text));
}

export function isShellScript(path: string, text: string): boolean {
  const [program] = shebangOf(text);
  return program === undefined ? SHELL_SCRIPT.test(path) : isPosixShell(programName(program));
}
