/** In the pattern `*` stands for any text, and `anyOne` for one character. */
export function matchesWildcards(pattern: string, text: string, anyOne?: '?'): boolean {
  let [inPattern, inText, afterStar, retryAt] = [0, 0, -1, 0];
  while (inText < text.length) {
    const wanted = pattern[inPattern];
    if (wanted === '*') [afterStar, retryAt] = [++inPattern, inText];
    else if (wanted !== undefined && (wanted === text[inText] || wanted === anyOne)) {
      inPattern++;
      inText++;
    } else if (afterStar < 0) return false;
    else [inPattern, inText] = [afterStar, ++retryAt];
  }
  while (pattern[inPattern] === '*') inPattern++;
  return inPattern === pattern.length;
}

/** `git *` with `git`, for a tool in which a final ` *` also stands for nothing. */
export function withBareForm(pattern: string): string[] {
  return pattern.endsWith(' *') ? [pattern, pattern.slice(0, -2)] : [pattern];
}

/** Whether the `outer` patterns surely match all that the `inner` ones do. */
export function coversWildcards(outer: readonly string[], inner: readonly string[], anyOne?: '?'): boolean {
  return inner.every((text) =>
    outer.some((pattern) => matchesWildcards(pattern, text, text.includes('*') ? undefined : anyOne)),
  );
}
