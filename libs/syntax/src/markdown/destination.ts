/** A link's destination without its percent escapes. */
export function percentDecoded(written: string): string {
  try {
    return decodeURIComponent(written);
  } catch {
    // A lone `%` stands for itself.
    return written;
  }
}
