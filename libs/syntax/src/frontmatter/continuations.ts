import type { TextEdit } from '../edits';
import { linesIn } from '../lines';
import { type Range, textOf } from '../range';

/**
 * YAML wants the further lines of a quoted or bracketed value indented, but libyaml and js-yaml do not insist.
 * These edits add that indentation to the values of unindented keys, or with `nested` of all keys.
 */
export function indentContinuations(text: string, content: Range, nested = false): TextEdit[] {
  const edits: TextEdit[] = [];
  let [valueEnd, indent] = [0, ' '];
  for (const line of linesIn(text, content)) {
    if (line.start < valueEnd) {
      edits.push({ start: line.start, end: line.start, text: indent });
      continue;
    }
    const [head, margin] = /^([ -]*)\w[\w-]*: +(?=["'[{])/.exec(textOf(text, line)) ?? [];
    if (head === undefined || (margin && !nested)) continue;
    indent = ' '.repeat((margin?.length ?? 0) + 1);
    const end = endOfValue(text, { start: line.start + head.length, end: content.end });
    if (end === undefined) break;
    valueEnd = end;
  }
  return edits;
}

function endOfValue(text: string, { start, end }: Range): number | undefined {
  let quote = '';
  let depth = 0;
  for (let at = start; at < end; at++) {
    const character = text.charAt(at);
    if (quote === '') {
      if ('"\''.includes(character) && /[\s[{,:]/.test(text.charAt(at - 1))) quote = character;
      else if ('[{'.includes(character)) depth++;
      else if (']}'.includes(character)) depth--;
    } else if (quote === '"' ? character === '\\' : text.startsWith("''", at)) at++;
    else if (character === quote) quote = '';
    if (quote === '' && depth === 0) return at + 1;
  }
  return undefined;
}
