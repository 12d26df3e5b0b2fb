import type { Fix, SourceFile } from '@agentlint/engine';
import { STRING, type MismatchOf } from '../shape';
import { rangeOf, textOf } from '@agentlint/syntax';

const PLAIN_NUMBER = /^(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;

/** For JSON and TOML: takes the quotes off a boolean or a number, or puts a lone string in a list. */
export function convertValue({ text }: SourceFile, { node, shape }: MismatchOf<'wrong-type'>): Fix | undefined {
  if (node.type !== 'string') return undefined;
  const { value } = node;
  if ((shape.boolean && (value === 'true' || value === 'false')) || (shape.number && PLAIN_NUMBER.test(value)))
    return { title: 'Remove the quotes', edits: [{ ...rangeOf(node), text: value }] };
  // With a comma or a space it may be meant as several items.
  if (shape.list !== STRING || !/^[^\s,]+$/.test(value)) return undefined;
  return { title: 'Put it in a list', edits: [{ ...rangeOf(node), text: `[${textOf(text, node)}]` }] };
}
