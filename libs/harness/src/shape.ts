import {
  entriesInForce,
  entryOf,
  stringAt,
  type Entry,
  type MapNode,
  type Node,
  type StringNode,
} from '@agentlint/syntax';

/** What a tool accepts in one place of a file. A value may have any of the forms that its shape gives. */
export interface Shape {
  readonly string?: true;
  /** Strings from a fixed list. */
  readonly oneOf?: readonly string[];
  /** Strings that are valid besides those. */
  readonly orMatching?: RegExp;
  readonly number?: true;
  /** The number must be whole, and at least this. */
  readonly wholeFrom?: number;
  readonly boolean?: true;
  readonly null?: true;
  readonly list?: Shape;
  readonly map?: MapShape;
}

export interface MapShape {
  readonly keys?: Readonly<Record<string, Shape>>;
  readonly required?: readonly string[];
  /** The shape of any other key's value. Without it, other keys are unknown. */
  readonly others?: Shape;
  /** The tool has more keys than are listed, so only a near miss of a listed one is surely a mistake. */
  readonly partial?: true;
  /** The value of the key `tag` chooses the rest of the shape. */
  readonly variants?: { readonly tag: string; readonly shapes: Readonly<Record<string, MapShape>> };
}

/** The empty shape accepts anything. */
export const ANY: Shape = {};
export const STRING: Shape = { string: true };
export const NUMBER: Shape = { number: true };
export const BOOLEAN: Shape = { boolean: true };
export const STRINGS: Shape = { list: STRING };
export const STRING_OR_STRINGS: Shape = { string: true, list: STRING };

/** Splits a list of names that is written as running text. */
export const words = (names: string): string[] => names.trim().split(/\s+/);
export const oneOf = (names: string): Shape => ({ oneOf: words(names) });
export const wholeFrom = (least: number): Shape => ({ number: true, wholeFrom: least });
export const listOf = (list: Shape): Shape => ({ list });
export const mapOf = (others: Shape): Shape => ({ map: { others } });
export const object = (keys: MapShape['keys'], rest?: Omit<MapShape, 'keys'>): Shape => ({ map: { keys, ...rest } });
export const either = (...shapes: readonly Shape[]): Shape => Object.assign({}, ...shapes) as Shape;

export const OBJECT: Shape = mapOf(ANY);
export const tagged = (tag: string, shapes: Readonly<Record<string, MapShape>>): Shape => ({
  map: { variants: { tag, shapes } },
});

/** Gives several keys one shape. */
export function each(names: string, shape: Shape): Record<string, Shape> {
  return Object.fromEntries(words(names).map((name) => [name, shape]));
}

/** The key of a value that is judged by its map's `others`, and so may be the real mistake. */
export interface UnlistedKey {
  readonly key: string;
  readonly known: readonly string[];
}

/** `path` leads to the value, or to the map of an unknown or missing key, such as `permissions.allow[1]`. */
export type Mismatch = { readonly path: string } & (
  | { readonly type: 'wrong-type'; readonly node: Node; readonly shape: Shape; readonly unlisted?: UnlistedKey }
  | { readonly type: 'unknown-value'; readonly node: StringNode; readonly known: readonly string[] }
  | {
      readonly type: 'unknown-key';
      readonly entry: Entry;
      readonly map: MapNode;
      readonly known: readonly string[];
      readonly partial?: boolean;
    }
  | { readonly type: 'missing-key'; readonly key: string; readonly map: MapNode; readonly misspelt?: Entry }
);

export type MismatchOf<Type extends Mismatch['type']> = Extract<Mismatch, { type: Type }>;

export function findMismatches(node: Node | undefined, shape: Shape, path = '', found: Mismatch[] = []): Mismatch[] {
  if (!node || shape === ANY) return found;
  if (node.type === 'string' && shape.oneOf && !shape.string) {
    if (!shape.oneOf.includes(node.value) && !shape.orMatching?.test(node.value))
      found.push({ type: 'unknown-value', path, node, known: shape.oneOf });
  } else if (!shape[node.type] || (node.type === 'number' && !isInRange(node.value, shape))) {
    found.push({ type: 'wrong-type', path, node, shape });
  } else if (node.type === 'list') {
    node.items.forEach((item, index) => findMismatches(item, shape.list ?? ANY, `${path}[${index}]`, found));
  } else if (node.type === 'map') {
    findInMap(node, shape.map ?? {}, path, found);
  }
  return found;
}

function isInRange(value: number, { wholeFrom: least }: Shape): boolean {
  return least === undefined || (Number.isInteger(value) && value >= least);
}

function findInMap(map: MapNode, shape: MapShape, path: string, found: Mismatch[]): void {
  const { keys = {}, required = [], others, partial = false } = variantOf(map, shape);
  let known: string[] | undefined;
  for (const entry of entriesInForce(map)) {
    const isListed = Object.hasOwn(keys, entry.key);
    const inner = isListed ? keys[entry.key] : others;
    const at = found.length;
    if (inner) findMismatches(entry.value, inner, path ? `${path}.${entry.key}` : entry.key, found);
    const first = found[at];
    if (isListed || (others && !partial && !first)) continue;
    known ??= Object.keys(keys);
    if (first?.type === 'wrong-type' && first.node === entry.value)
      found[at] = { ...first, unlisted: { key: entry.key, known } };
    else if (!others || (partial && !first)) found.push({ type: 'unknown-key', path, entry, map, known, partial });
  }
  for (const key of required) if (!entryOf(map, key)) found.push({ type: 'missing-key', path, key, map });
}

function variantOf(map: MapNode, shape: MapShape): MapShape {
  if (!shape.variants) return shape;
  const { tag, shapes } = shape.variants;
  const name = stringAt(map, tag)?.value ?? '';
  const variant = Object.hasOwn(shapes, name) ? shapes[name] : undefined;
  if (variant) return { ...variant, keys: { [tag]: STRING, ...variant.keys } };
  return { keys: { [tag]: { oneOf: Object.keys(shapes) } }, required: [tag], others: ANY };
}

const TYPE_NAMES: Readonly<Record<Node['type'], string>> = {
  string: 'a string',
  number: 'a number',
  boolean: 'a boolean',
  null: 'empty',
  list: 'a list',
  map: 'an object',
};

/** For a message: "is a string". */
export function describeNode(node: Node): string {
  return TYPE_NAMES[node.type];
}

/** For a message: "must be a string or a list of strings". */
export function describeShape(shape: Shape): string {
  const forms = [
    shape.string ? 'a string' : shape.oneOf && `one of ${shape.oneOf.join(', ')}`,
    shape.number && (shape.wholeFrom === undefined ? 'a number' : `a whole number from ${shape.wholeFrom}`),
    shape.boolean && 'true or false',
    shape.list && (shape.list === STRING ? 'a list of strings' : 'a list'),
    shape.map && 'an object',
  ].filter(Boolean);
  return forms.length > 2 ? `${forms.slice(0, -1).join(', ')}, or ${forms.at(-1)}` : forms.join(' or ');
}
