import type { Problem, Source, SourceFile } from '@agentlint/engine';
import { quote, textOf } from '@agentlint/syntax';
import type { Stale } from '../invocations';

/** No vendor states these rules: the repository itself is the evidence. */
export const REPOSITORY: Source = { title: 'The repository itself, read as docs/drift.md describes' };

/** Points at a stale name. The nearest valid one is a guess, so only the editor offers to put it in. */
export function pointAt(
  { range, name, nearest }: Stale,
  file: SourceFile,
  otherwise: string,
): Omit<Problem, 'message'> {
  // After a `cd`, the name may be right as seen from the root.
  if (nearest === undefined || nearest === name) return { ...range, help: otherwise };
  const help = `Did you mean ${quote(nearest)}?`;
  if (textOf(file.text, range) !== name || /[\s()]/.test(nearest)) return { ...range, help };
  return {
    ...range,
    help,
    fix: { title: `Change to ${quote(nearest)}`, edits: [{ ...range, text: nearest }], only: 'manual' },
  };
}
