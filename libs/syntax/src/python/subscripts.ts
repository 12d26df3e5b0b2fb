import type { Layout, Subscript } from './layout';

/** Before a `[`, these open a list and no subscript. */
const KEYWORDS = new Set(
  'and assert await case del elif else except for from if in is match not or raise return while with yield'.split(' '),
);
const AFTER_A_TYPE = ',=|:)]\n';

/**
 * In a type hint the grammar takes `name[…]` for a generic type, which may hold no slice and be followed by no
 * operator, so it refuses `Annotated[str, DOCS["a"]["b"]]`. This blanks such subscripts, for a second attempt.
 */
export function withoutOddSubscripts({ code, subscripts }: Layout): string {
  const isOdd = ({ end, hasColon }: Subscript): boolean => {
    let next = end;
    while (code[next] === ' ') next++;
    return hasColon || code.startsWith('==', next) || !AFTER_A_TYPE.includes(code.charAt(next));
  };
  const characters = Buffer.from(code, 'utf16le');
  for (const subscript of subscripts) {
    if (!KEYWORDS.has(subscript.after) && isOdd(subscript))
      characters.fill(' ', subscript.start * 2, subscript.end * 2, 'utf16le');
  }
  return characters.toString('utf16le');
}
