/** One thing that a tool reads in a file. Formatting must leave a file's facts as they are. */
export interface Fact {
  /** Names it for the user, as in "would change an import". It never quotes the file, which may hold a secret. */
  readonly what: string;
  readonly value: string;
  /** An offset in the text. */
  readonly at: number;
}

/** Thrown where a file has to stay as it is. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly at?: number,
  ) {
    super(message);
  }
}

/** What tools substitute or run before any parser sees the text. */
export const PLACEHOLDER = /!`[^`\n]{1,2000}`|\{\{[^{}\n]{0,200}\}\}|[$!@]\{[^{}\n]{0,500}\}|\$\w+(?:\[\d+\])?|\$@/g;

export function matchesAsFacts(text: string, pattern: RegExp, what: string): Fact[] {
  return Array.from(text.matchAll(pattern), ({ 0: value, index: at }) => ({ what, value, at }));
}

export const placeholdersIn = (text: string): Fact[] => matchesAsFacts(text, PLACEHOLDER, 'a placeholder or command');

/** The first fact that was changed, lost or added, placed in the text before. */
export function firstDifference(before: readonly Fact[], after: readonly Fact[]): Fact | undefined {
  const changed = before.find(({ what, value }, index) => after[index]?.value !== value || after[index].what !== what);
  const added = after[before.length];
  return changed ?? (added && { ...added, at: before.at(-1)?.at ?? 0 });
}

export function refusalFor({ what, at }: Fact): Refusal {
  return new Refusal(`formatting would change ${what}`, at);
}
