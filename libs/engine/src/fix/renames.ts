import {
  entryOf,
  nearestName,
  quote,
  sameSpelling,
  textOf,
  type Entry,
  type MapNode,
  type Range,
  type StringNode,
} from '@agentlint/syntax';
import { distance } from 'fastest-levenshtein';
import type { Fix } from '../rule';
import type { SourceFile } from '../source-file';

/** One letter changes the meaning of a shorter name too easily. */
const SHORTEST_WITH_TYPO = 4;

/** The only candidate that `name` can mean: it differs in case or separators, or by one slip of the hand. */
export function certainName(name: string, candidates: readonly string[]): string | undefined {
  const same = sameSpelling(name, candidates);
  if (same !== undefined || name.length < SHORTEST_WITH_TYPO) return same;
  const close = candidates.filter(
    (one) => Math.abs(one.length - name.length) <= 1 && isOneSlipApart(name.toLowerCase(), one.toLowerCase()),
  );
  return close.length === 1 ? close[0] : undefined;
}

function isOneSlipApart(a: string, b: string): boolean {
  const apart = distance(a, b);
  const isSwap = apart === 2 && [...a].sort().join('') === [...b].sort().join('');
  // Another digit is another thing, such as a newer version.
  return (apart === 1 || isSwap) && a.replace(/\D/g, '') === b.replace(/\D/g, '');
}

/** Renames a key to the known one that it misspells, unless that would give the map the same key twice. */
export function renameKey(file: SourceFile, map: MapNode, entry: Entry, known: readonly string[]): Fix | undefined {
  const certain = certainName(entry.key, known);
  const name = certain ?? nearestName(entry.key, known);
  if (name === undefined || entryOf(map, name)) return undefined;
  const fix = renameTo(file, entry, name);
  const isAlone = certain !== undefined && !hasRival(file, map, entry, name, known);
  return isAlone ? fix : { ...fix, only: 'manual' };
}

/** Past this, comparing each key with every other would be slow, and the map is no list of settings. */
const MOST_KEYS_COMPARED = 300;

function hasRival(file: SourceFile, map: MapNode, entry: Entry, name: string, known: readonly string[]): boolean {
  if (map.entries.length > MOST_KEYS_COMPARED) return true;
  // A TOML table may be named again further down, and the tree holds only its first mention.
  if (file.syntax === 'toml' && file.text.split(entry.key, 3).length > 2) return true;
  return map.entries.some(
    (other) => other !== entry && certainName(other.key, [name]) !== undefined && !known.includes(other.key),
  );
}

/** Replaces a string with the known value that it misspells. */
export function replaceValue(file: SourceFile, node: StringNode, known: readonly string[]): Fix | undefined {
  const certain = certainName(node.value, known);
  const name = certain ?? nearestName(node.value, known);
  if (name === undefined) return undefined;
  const fix = changeTo(file, node, name);
  return certain === undefined ? { ...fix, only: 'manual' } : fix;
}

export function renameTo(file: SourceFile, entry: Entry, name: string): Fix {
  return rewrite(file, entry.keyRange, name, `Rename to ${quote(name)}`);
}

export function changeTo(file: SourceFile, node: StringNode, name: string): Fix {
  return rewrite(file, node, name, `Change to ${quote(name)}`);
}

/** Puts a name that needs no escaping in place of a key or a string, in the quotes that were there. */
function rewrite(file: SourceFile, { start, end }: Range, name: string, title: string): Fix {
  const mark = /^["']/.exec(textOf(file.text, { start, end }))?.[0] ?? '';
  return { title, edits: [{ start, end, text: `${mark}${name}${mark}` }] };
}
