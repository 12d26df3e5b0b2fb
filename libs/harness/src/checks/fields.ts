import { renameKey, renameTo, type FileConfig, type Fix, type Problem, type SourceFile } from '@agentlint/engine';
import type { MismatchOf } from '../shape';
import { entryOf, nearestName, quote, sameSpelling, type Entry, type MapNode } from '@agentlint/syntax';
import { problemOf, type Wording } from './mismatches';

/** Each row names one thing, as several tools call it. */
export type Counterparts = readonly (readonly string[])[];

/** This tool's word for what `name` means elsewhere. */
export function counterpartOf(name: string, known: readonly string[], rows: Counterparts): string | undefined {
  return rows.find((row) => row.includes(name))?.find((other) => known.includes(other));
}

/** The unknown key that was meant to be the missing `key`. The two are one mistake. */
export function standInFor(key: string, map: MapNode, known: readonly string[], rows: Counterparts): Entry | undefined {
  if (entryOf(map, key)) return undefined;
  return map.entries.find(
    (entry) =>
      !known.includes(entry.key) && (counterpartOf(entry.key, known, rows) ?? nearestName(entry.key, known)) === key,
  );
}

/** Renames a stand-in. Another tool's field may hold another kind of value, so only a misspelling is automatic. */
export function renameStandIn(file: SourceFile, map: MapNode, entry: Entry, key: string): Fix {
  const offered = renameTo(file, entry, key);
  return renameKey(file, map, entry, [key]) ?? { ...offered, only: 'manual' };
}

/** An unknown key, with this tool's name for it where it is another tool's. */
export function unknownField(
  context: { readonly file: SourceFile; readonly config: FileConfig },
  mismatch: MismatchOf<'unknown-key'>,
  wording: Wording,
  rows: Counterparts,
): Problem | undefined {
  const problem = problemOf(context, mismatch, wording);
  const { entry, map, known } = mismatch;
  const name = counterpartOf(entry.key, known, rows);
  if (!problem || name === undefined || sameSpelling(entry.key, known)) return problem;
  const fix = entryOf(map, name) ? undefined : renameStandIn(context.file, map, entry, name);
  return { ...problem, help: `Did you mean ${quote(name)}?`, fix };
}

/** Off or empty, as the snippets that people copy have it. Ignoring such an entry changes nothing. */
export function asksNothing({ key, value }: Entry): boolean {
  if (value.type === 'boolean') return value.value === (key === 'enabled');
  return value.type === 'list' ? value.items.length === 0 : value.type === 'map' && value.entries.length === 0;
}
