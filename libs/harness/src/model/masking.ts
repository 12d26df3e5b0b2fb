import { maskQuotes, type Reads, type Workspace } from '@agentlint/engine';
import type { Text } from './types';

/** They name what exists or is from a fixed list, and a part of a secret may be spelt the same. */
const NEVER_SECRET = new Set(['file', 'folder', 'type', 'decision', 'action', 'lifts']);

/** The value ends where the shell's syntax starts, so that no command hides behind the mask. */
const AFTER_SECRET_FLAG = /(?<=(?:^|\s)--?[\w-]{0,60}(?:token|key|secret|passw(?:or)?d)[= ]["']?)\w[\w+/=.~@%:!#-]*/gi;

/** Hides the secrets of some files, and whatever a flag calls one. It keeps the length. */
export function maskedText(text: string, files: Reads, workspace: Workspace): string {
  const hidden = maskQuotes(text, files, workspace);
  return hidden.includes('-') ? hidden.replace(AFTER_SECRET_FLAG, (value) => '*'.repeat(value.length)) : hidden;
}

/** The items with the secrets of their files, and of any others that are given, hidden in every text. */
export function masked<Item extends { readonly file: string }>(
  items: readonly Item[],
  workspace: Workspace,
  others: readonly string[] = [],
): Item[] {
  const files = [...new Set([...items.map(({ file }) => file), ...others])];
  /** As one line, in which a flag shows that the next word is a secret. */
  const maskWords = (words: readonly Text[]): Text[] => {
    let line = maskedText(words.map(({ value }) => value).join(' '), files, workspace);
    return words.map((word) => {
      const value = line.slice(0, word.value.length);
      line = line.slice(value.length + 1);
      return { ...word, value };
    });
  };
  const mask = (value: unknown, key = ''): unknown => {
    if (NEVER_SECRET.has(key)) return value;
    if (key === 'argv') return maskWords(value as Text[]);
    if (typeof value === 'string') return maskedText(value, files, workspace);
    if (Array.isArray(value)) return value.map((one) => mask(one));
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(Object.entries(value).map(([name, one]) => [name, mask(one, name)]));
  };
  return mask(items) as Item[];
}
