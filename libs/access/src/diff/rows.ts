import { compareText, groupBy, type SourceFile } from '@agentlint/engine';
import { toValue, type Node } from '@agentlint/syntax';
import { EFFECTS, type DiffChange } from './types';

/** A change in the making. Its summary has the branch's text inside `cite`, whole and unmasked. */
export interface Row extends Omit<DiffChange, 'quoted'> {
  /** For a hook or server that its file gains or loses: all that it is, by which to know it in another file. */
  readonly item?: { readonly identity: string; readonly isGained: boolean };
}

/** A row, without what follows from its file. */
export type Finding = Pick<Row, 'effect' | 'kind' | 'summary' | 'item'> & { readonly line?: number };

const LONGEST_CITED = 160;
const CITED = /\0([^\0]*)\0/g;

/** Marks text from the repository, so that each format can keep it apart from our own words. */
export const cite = (text: string): string => `\0${text.replaceAll('\0', '\uFFFD')}\0`;

export function citeSome(texts: readonly string[], most = 3): string {
  const rest = texts.length - most;
  return texts.slice(0, most).map(cite).join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

export const distinct = <T>(items: Iterable<T>): T[] => [...new Set(items)];

/** Those of `items` that `others` lacks. A repeat counts. */
export function without<T>(items: readonly T[], others: readonly T[], keyOf: (item: T) => string = String): T[] {
  const left = groupBy(others, keyOf);
  return items.filter((item) => left.get(keyOf(item))?.pop() === undefined);
}

/** The same text for the same value, however its keys are ordered. */
export function canonical(value: unknown): string {
  const sorted = (_: string, one: unknown): unknown =>
    one && typeof one === 'object' && !Array.isArray(one)
      ? Object.fromEntries(Object.entries(one).sort(([a], [b]) => compareText(a, b)))
      : one;
  return JSON.stringify(value ?? null, sorted);
}

/** A map's values without some of its keys. */
export function valuesOf(node: Node | undefined, ...leftOut: readonly string[]): Record<string, unknown> {
  if (node?.type !== 'map') return node ? { '': toValue(node) } : {};
  return Object.fromEntries(
    node.entries.filter(({ key }) => !leftOut.includes(key)).map(({ key, value }) => [key, toValue(value)]),
  );
}

export function differingKeys(a: Record<string, unknown>, b: Record<string, unknown>): string[] {
  return distinct([...Object.keys(a), ...Object.keys(b)]).filter((key) => canonical(a[key]) !== canonical(b[key]));
}

/** Joins the rows that say the same of one place, masks and shortens what they cite, and sorts them. */
export function finish(rows: readonly Row[], mask: (text: string, file: string) => string): DiffChange[] {
  const groups = groupBy(rows, ({ effect, file, line, summary }) => [effect, file, line, summary].join('\n'));
  const changes = [...groups.values()].map((same): DiffChange => {
    const { effect, kind, file, line, summary } = same[0] as Row;
    const quoted: string[] = [];
    const shown = summary.replace(CITED, (_, text: string) => {
      const masked = mask(text, file);
      quoted.push(masked.length > LONGEST_CITED ? `${masked.slice(0, LONGEST_CITED)}…` : masked);
      return `'${quoted.at(-1)}'`;
    });
    const platforms = distinct(same.flatMap((row) => row.platforms)).sort();
    const directories = distinct(same.flatMap((row) => row.directories)).sort();
    return { effect, kind, platforms, directories, file, line, summary: shown, quoted };
  });
  return changes.sort(
    (a, b) =>
      EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect) ||
      compareText(a.file, b.file) ||
      a.line - b.line ||
      compareText(a.summary, b.summary),
  );
}

export const lineOf = (file: SourceFile, { start }: { readonly start: number }): number =>
  file.lines.positionOf(start).line;
