import { lazy, loadMarkdownParser } from '@agentlint/syntax';
import { EXPOSE_COLLECTOR } from './garbage';

const v8 = lazy(() => require('node:v8') as typeof import('node:v8'));

let ownsProcess = false;

/** V8's flags hold for a whole process, so only a program that does nothing but lint may have them changed. */
export function claimProcess(): void {
  ownsProcess = true;
}

export function mayTuneCompiler(): boolean {
  return ownsProcess;
}

/** Its V8 interprets a function for several calls before it starts to note its types. Later ones lack these flags. */
const FOR_NODE_20 = [
  '--interrupt-budget-factor-for-feedback-allocation=1',
  '--interrupt-budget-for-feedback-allocation=300',
];

/**
 * A flag belongs here only if each Node that gets it knows it, and it may change while code runs: V8 crashes on some,
 * such as `--no-regexp-tier-up`.
 */
const FOR_BUSY_THREADS = [
  // V8 optimises each thread's code anew, in the background, which takes most of a core for each.
  '--no-opt',
  // A thread that collects its new objects would wait for helpers that have no core to run on.
  '--no-parallel-scavenge',
  // A pattern's bytecode runs once before machine code replaces it, so optimising it never pays.
  '--no-regexp-peephole-optimization',
  // Lets `collectGarbageOf` choose the moment.
  EXPOSE_COLLECTOR,
  ...(process.versions.node.startsWith('20.') ? FOR_NODE_20 : []),
];

export function compilerFlagsFor(threads: number, cores: number): readonly string[] {
  return ownsProcess && cores < 2 * threads ? FOR_BUSY_THREADS : [];
}

/** V8 refuses bytecode that was saved under other flags, so each thread loads what it will need before they change. */
export function loadAheadOf(flags: readonly string[]): void {
  if (flags.length > 0) loadMarkdownParser();
}

export function setCompilerFlags(flags: readonly string[]): void {
  loadAheadOf(flags);
  for (const flag of flags) v8().setFlagsFromString(flag);
}
