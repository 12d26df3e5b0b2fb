import type { SourceFile } from '@agentlint/engine';
import { textOf, valueAt, type Node, type Range } from '@agentlint/syntax';

/** A frontmatter value as the text that its author meant, so that `2.10` and `true` compare with a vocabulary. */
export interface FieldText extends Range {
  readonly value: string;
}

export function isBlank(node: Node | undefined): boolean {
  if (node?.type === 'string') return node.value.trim() === '';
  return node?.type === 'list' ? node.items.length === 0 : node === undefined || node.type === 'null';
}

function textOfNode(file: SourceFile, node: Node): FieldText {
  return { start: node.start, end: node.end, value: node.type === 'string' ? node.value : textOf(file.text, node) };
}

/** Undefined where the field is absent or blank. */
export function fieldOf(file: SourceFile, name: string): FieldText | undefined {
  const node = valueAt(file.data, name);
  return node && !isBlank(node) ? textOfNode(file, node) : undefined;
}

/** The items of a list, or the one value. */
export function valuesOf(file: SourceFile, name: string): FieldText[] {
  const node = valueAt(file.data, name);
  const nodes = node?.type === 'list' ? node.items : node ? [node] : [];
  return nodes.filter((one) => !isBlank(one)).map((one) => textOfNode(file, one));
}
