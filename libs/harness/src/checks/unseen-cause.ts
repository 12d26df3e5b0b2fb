/** Help for a parsing fault at `at` whose cause does not show in an editor. */
export function unseenCause(text: string, at: number): string | undefined {
  const near = text.slice(Math.max(0, at - 1), at + 5);
  // A parser blames the key, and the space may follow its colon.
  if (near.includes('\u00A0') || /^[\w-]+:?\u00A0/.test(text.slice(at, at + 80)))
    return 'There is a no-break space here. Replace it with a plain space.';
  return /\r(?!\n|$)/.test(near)
    ? 'Lines here end in a lone carriage return. Save the file with LF or CRLF.'
    : undefined;
}
