import type { Node } from 'web-tree-sitter';
import type { SyntaxProblem } from '../range';
import type { Layout } from './layout';
import { withTree } from './parser';

/** What a line that starts with one of these words needs before it, to stand alone. */
const LEAD_INS = new Map([
  ['elif', 'if a: b\n'],
  ['else', 'if a: b\n'],
  ['except', 'try: a\n'],
  ['finally', 'try: a\n'],
]);

/**
 * Where a tree with errors first goes wrong. To recover, the parser may wrap a whole class in one error, so the lines
 * from there on are tried one at a time. Where each is sound, their order is not, and the parser's own place stands.
 */
export function faultIn(root: Node, { code, lines }: Layout): SyntaxProblem {
  const { outer, inner } = firstErrors(root);
  const line =
    lines.find(({ start, end }) => end >= outer.startIndex && !standsAlone(code.slice(start, end))) ??
    lines.find(({ end }) => end >= inner.startIndex);
  const { start = 0, end = 0 } = line ?? {};
  const isOnLine = inner.startIndex >= start && inner.startIndex <= end;
  return {
    start: isOnLine ? inner.startIndex : start,
    end: isOnLine ? Math.min(inner.endIndex, end) : end,
    message: isOnLine && inner.isMissing && !inner.isNamed ? `a '${inner.type}' is missing` : 'invalid syntax',
  };
}

function firstErrors(root: Node): { readonly outer: Node; readonly inner: Node } {
  let outer: Node | undefined;
  let inner = root;
  for (let node: Node | undefined = root; node; node = node.children.find((child) => child.hasError)) {
    if (node.isError) outer ??= node;
    inner = node;
  }
  return { outer: outer ?? inner, inner };
}

function standsAlone(line: string): boolean {
  const parses = (code: string): boolean => withTree(`${code}\n`, (root) => !root.hasError);
  const [word = ''] = line.split(/\W/, 1);
  if (line.startsWith('@')) return parses(`${line}\ndef a(): b`);
  return parses(`${LEAD_INS.get(word) ?? ''}${line}`) || (word === 'case' && parses(`match a:\n ${line}`));
}
