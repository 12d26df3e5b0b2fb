import type { TextEdit } from './edits';
import { lineEndOf } from './lines';
import type { ListNode, MapNode } from './tree';

const COMMENT = /\/\*[^]*?\*\/|(?:\/\/|#).*/g;

export const insertion = (at: number, text: string): TextEdit => ({ start: at, end: at, text });

/** `value` inside an object for each of `keys`. */
export const nestedIn = (keys: readonly string[], value: unknown): unknown =>
  keys.reduceRight((inner, key) => ({ [key]: inner }), value);

/**
 * Insertions that add a last member to a JSON object or list, or a string to a TOML list, in the text's own layout. The
 * comma follows the old last member and the new one follows its comments, so that each comment keeps its line.
 */
export function append(text: string, container: MapNode | ListNode, value: unknown, key?: string): TextEdit[] {
  const last = container.type === 'map' ? container.entries.at(-1)?.value : container.items.at(-1);
  const from = last?.end ?? container.start + 1;
  const closer = container.end - 1;
  const tail = text.slice(from, closer).trimEnd();
  const at = from + tail.length;
  const hasComma = tail.replace(COMMENT, '').includes(',');
  const member = (layout?: Layout): string =>
    `${key === undefined ? '' : `${JSON.stringify(key)}: `}${written(value, layout)}${hasComma ? ',' : ''}`;

  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? '  ';
  const outer = lineEndOf(text) + (/^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', closer) + 1))?.[0] ?? '');
  const block = outer + step + member({ newLine: outer + step, step });
  const inPlace = last ? ` ${member()}` : key === undefined && !holdsObject(value) ? member() : block + outer;
  const added = /[\r\n]/.test(text.slice(at, closer)) ? block : inPlace;
  if (!last || hasComma) return [insertion(at, added)];
  return at === from ? [insertion(at, `,${added}`)] : [insertion(from, ','), insertion(at, added)];
}

interface Layout {
  /** A line end and the margin of the line on which the value starts. */
  readonly newLine: string;
  readonly step: string;
}

const isObject = (value: unknown): value is object => typeof value === 'object' && value !== null;
const holdsObject = (value: unknown): boolean => (Array.isArray(value) ? value.some(isObject) : isObject(value));

/** As Prettier leaves it: a list of plain values stays on its line. Without a layout, everything does. */
function written(value: unknown, layout?: Layout): string {
  if (!isObject(value) || Object.keys(value).length === 0) return JSON.stringify(value);
  const isList = Array.isArray(value);
  const inner = layout && holdsObject(value) ? { ...layout, newLine: layout.newLine + layout.step } : undefined;
  const members = Object.entries(value).map(
    ([key, one]) => (isList ? '' : `${JSON.stringify(key)}: `) + written(one, inner),
  );
  if (!layout || !inner) return isList ? `[${members.join(', ')}]` : `{ ${members.join(', ')} }`;
  const body = inner.newLine + members.join(`,${inner.newLine}`) + layout.newLine;
  return isList ? `[${body}]` : `{${body}}`;
}
