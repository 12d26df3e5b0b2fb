import { maskQuotes, type Workspace } from '@agentlint/engine';

/** They name what exists or is from a fixed list, and a part of a secret may be spelt the same. */
const NEVER_SECRET = new Set(['file', 'folder', 'type', 'decision', 'action', 'lifts']);

/** The items with the secrets of their files hidden in every text. */
export function masked<Item extends { readonly file: string }>(items: readonly Item[], workspace: Workspace): Item[] {
  const reads = [...new Set(items.map(({ file }) => file))];
  const mask = (value: unknown): unknown => {
    if (typeof value === 'string') return maskQuotes(value, reads, workspace);
    if (Array.isArray(value)) return value.map(mask);
    if (typeof value !== 'object' || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, one]) => [key, NEVER_SECRET.has(key) ? one : mask(one)]),
    );
  };
  return items.map(mask) as Item[];
}
