import type { Node } from 'web-tree-sitter';
import { bare, lastName, stringValue } from './expressions';
import { withTree } from './parser';
import type { Hint } from './types';

type Meaning = Omit<Hint, 'text'>;

const COMPOUNDS = new Set(['binary_operator', 'union_type', 'list', 'tuple', 'list_splat', 'splat_type']);

export function hintOf(node: Node | undefined): Hint | undefined {
  return node && { text: node.text.replace(/\s+/g, ' '), ...meaningOf(node) };
}

/** Works from a list, since a long union is as deep a tree as it is long. */
function meaningOf(hint: Node): Meaning {
  const names: string[] = [];
  let isSingle = true;
  const pending = [hint];
  for (const next of pending) {
    const node = bare(next);
    if (!node) continue;
    const name = lastName(node);
    const quoted = stringValue(node);
    if (name !== undefined) {
      names.push(name);
    } else if (quoted !== undefined) {
      const inner = meaningOfText(quoted);
      for (const one of inner.names) names.push(one);
      isSingle &&= inner.only !== undefined;
    } else {
      const { parts, isTransparent } = takeApart(node);
      for (const part of parts) pending.push(part);
      isSingle &&= isTransparent;
    }
  }
  return { names, only: isSingle ? names[0] : undefined };
}

/** What `Literal` holds, and all but the first thing that `Annotated` holds, are values and no types. */
function takeApart(node: Node): { readonly parts: readonly Node[]; readonly isTransparent: boolean } {
  if (node.type !== 'generic_type' && node.type !== 'subscript') {
    return { parts: COMPOUNDS.has(node.type) ? node.namedChildren : [], isTransparent: false };
  }
  const [head, ...rest] = node.namedChildren;
  const held = node.type === 'generic_type' ? (rest[0]?.namedChildren ?? []) : rest;
  const name = lastName(head);
  if (name === 'Annotated') return { parts: held.slice(0, 1), isTransparent: true };
  return { parts: name === 'Literal' || !head ? [] : [head, ...held], isTransparent: false };
}

function meaningOfText(text: string): Meaning {
  return withTree(`(${text.replaceAll('\n', ' ')})`, (root) => {
    const expression = root.hasError ? undefined : root.firstNamedChild?.firstNamedChild;
    return expression ? meaningOf(expression) : { names: [] };
  });
}
