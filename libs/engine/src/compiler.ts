import { lazy } from '@agentlint/syntax';

const v8 = lazy(() => require('node:v8') as typeof import('node:v8'));

let ownsProcess = false;

/** V8's flags hold for a whole process, so only a program that does nothing but lint may have them changed. */
export function claimProcess(): void {
  ownsProcess = true;
}

export function mayTuneCompiler(): boolean {
  return ownsProcess;
}

/**
 * V8 optimises each thread's code anew, in the background, which takes most of a core for each. Where there is none to
 * spare, its slowest optimiser is switched off. A flag belongs here only if it gains on every supported Node.
 */
export function compilerFlagsFor(threads: number, cores: number): string[] {
  return ownsProcess && cores < 2 * threads ? ['--no-opt'] : [];
}

/** Call it once the thread's code is loaded: V8 refuses bytecode that was saved under other flags. */
export function setCompilerFlags(flags: readonly string[]): void {
  for (const flag of flags) v8().setFlagsFromString(flag);
}
