import type { Node } from 'web-tree-sitter';
import type { LiteralType } from './types';

const LITERAL_TYPES: Readonly<Record<string, LiteralType>> = {
  integer: 'number',
  float: 'number',
  true: 'bool',
  false: 'bool',
  none: 'None',
  list: 'list',
  list_comprehension: 'list',
  tuple: 'tuple',
  expression_list: 'tuple',
  dictionary: 'dict',
  dictionary_comprehension: 'dict',
  set: 'set',
  set_comprehension: 'set',
};

const ESCAPE = /\\(?:\r\n?|x\p{AHex}{2}|u\p{AHex}{4}|[\n\\'"nrt])/gu;
const ESCAPED: Readonly<Record<string, string>> = { n: '\n', r: '\r', t: '\t', '\n': '', '\r': '' };

export const field = (node: Node | undefined, name: string): Node | undefined =>
  node?.childForFieldName(name) ?? undefined;

/** Without the parentheses around it, or the node that the grammar wraps a hint in. */
export function bare(node: Node | null | undefined): Node | undefined {
  let inner = node;
  while (inner?.type === 'parenthesized_expression' || inner?.type === 'type') inner = inner.firstNamedChild;
  return inner ?? undefined;
}

/** `c` for `c` and for `a.b.c`. */
export function lastName(node: Node | undefined): string | undefined {
  if (node?.type === 'identifier') return node.text;
  return node?.type === 'attribute' || node?.type === 'member_type' ? node.lastNamedChild?.text : undefined;
}

function partsOf(node: Node | undefined): readonly Node[] {
  if (node?.type === 'string') return [node];
  return node?.type === 'concatenated_string' ? node.namedChildren : [];
}

const openingOf = (part: Node): string => part.firstChild?.text.toLowerCase() ?? '';

/** Undefined for anything but a constant `str`: bytes and f-strings are none. */
export function stringValue(node: Node | undefined): string | undefined {
  const parts = partsOf(bare(node));
  if (parts.length === 0 || parts.some((part) => /[bft]/.test(openingOf(part)))) return undefined;
  return parts.map(contentOf).join('');
}

function contentOf(part: Node): string {
  const opening = openingOf(part);
  const content = part.text.slice(opening.length, -opening.replace(/^[a-z]+/, '').length);
  return (opening.includes('r') ? content : content.replace(ESCAPE, unescaped)).replaceAll('\r\n', '\n');
}

function unescaped(escape: string): string {
  const letter = escape.charAt(1);
  return letter === 'x' || letter === 'u'
    ? String.fromCharCode(parseInt(escape.slice(2), 16))
    : (ESCAPED[letter] ?? letter);
}

/** The items of a literal list or tuple that holds only strings. */
export function stringValues(node: Node | undefined): string[] | undefined {
  if (!node || !['list', 'tuple', 'expression_list'].includes(node.type)) return undefined;
  const values = node.namedChildren.map(stringValue);
  return values.every((value) => value !== undefined) ? values : undefined;
}

export function literalType(node: Node | undefined): LiteralType | undefined {
  const value = node?.type === 'unary_operator' ? field(node, 'argument') : node;
  const [part] = partsOf(value);
  if (part) return openingOf(part).includes('b') ? 'bytes' : 'str';
  return value && LITERAL_TYPES[value.type];
}

/** `None`, `False`, or a literal that holds nothing. */
export function isEmptyValue(node: Node): boolean {
  if (node.type === 'string') return contentOf(node) === '';
  return (
    ['none', 'false'].includes(node.type) ||
    (['list', 'tuple', 'dictionary'].includes(node.type) && node.namedChildCount === 0)
  );
}
