import { relativePath, type Problem, type SourceFile } from '@agentlint/engine';
import type { ImportFault } from '@agentlint/harness/imports/faults';
import { quote, rangeOf } from '@agentlint/syntax';

/** A fault further down a chain is shown at the import that leads to it, and cannot be fixed from here. */
export function placed(file: SourceFile, fault: ImportFault, problem: Omit<Problem, 'start' | 'end'>): Problem {
  if (fault.hop === 1) return { ...rangeOf(fault), ...problem };
  const holder = quote(relativePath(file.folder, fault.from.path));
  return {
    ...rangeOf(fault.via),
    ...problem,
    message: `in ${holder}, which this import loads: ${problem.message}`,
    fix: undefined,
  };
}

export const mention = (written: string): string => quote(`@${written}`);
