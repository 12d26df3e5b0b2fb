/** The names that a tool knows. A path is keys joined by dots, with `*` for any key, and is empty at the top. */
export interface Lists {
  /** The keys of its settings, by the path of their table. */
  readonly keys: Readonly<Record<string, readonly string[]>>;
  /** The strings that a setting may hold, by its path. */
  readonly values: Readonly<Record<string, readonly string[]>>;
  readonly serverFields: readonly string[];
  /** Absent where the tool has no hooks. */
  readonly hookEvents?: readonly string[];
}

/** Each list under a title, sorted. Throws for an empty one, since that means that the tool now prints it otherwise. */
export function byTitle({ keys, values, serverFields, hookEvents }: Lists): Record<string, string[]> {
  const titled = [
    ...Object.entries({ '': [], ...keys }).map(([path, names]) => [path ? `keys of ${path}` : 'keys', names] as const),
    ...Object.entries(values).map(([path, names]) => [`values of ${path}`, names] as const),
    ['server fields', serverFields] as const,
    ...(hookEvents ? [['hook events', hookEvents] as const] : []),
  ];
  const empty = titled.find(([, names]) => names.length === 0);
  if (empty) throw new Error(`found no ${empty[0]}`);
  const sorted = titled.toSorted(([a], [b]) => (a < b ? -1 : 1));
  return Object.fromEntries(sorted.map(([title, names]) => [title, [...new Set(names)].sort()]));
}

export const below = (path: string, key: string): string => (path ? `${path}.${key}` : key);
