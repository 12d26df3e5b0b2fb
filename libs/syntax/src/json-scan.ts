import { createScanner } from 'jsonc-parser';
import { NodeCounter } from './limits';
import type { Range } from './range';

// For JSON that does not parse as it stands. Strings and comments are passed over.

export function trailingCommasIn(text: string): Range[] {
  const scanner = createScanner(text, true);
  const commas: Range[] = [];
  const counter = new NodeCounter('JSON');
  let previous = -1;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = scanner.getTokenOffset();
    if (text[previous] === ',' && (text[start] === '}' || text[start] === ']'))
      commas.push({ start: previous, end: previous + 1 });
    if (text[start] === ',') counter.add(start);
    previous = start;
  }
  return commas;
}

/** The matches of a sticky pattern that start where a token would. */
export function bareMatchesIn(text: string, pattern: RegExp): Range[] {
  const scanner = createScanner(text, true);
  const matches: Range[] = [];
  const counter = new NodeCounter('JSON');
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const start = (pattern.lastIndex = scanner.getTokenOffset());
    if (!pattern.test(text)) continue;
    counter.add(start);
    matches.push({ start, end: pattern.lastIndex });
    scanner.setPosition(pattern.lastIndex);
  }
  return matches;
}
