import { Refusal } from './facts';

/** Formats a text with LF line ends, and gives the result the text's own. The text starts at `offset` in its file. */
export async function withLineFeeds(
  text: string,
  offset: number,
  format: (text: string) => Promise<string>,
): Promise<string> {
  const isCrlf = text.includes('\r');
  const odd = isCrlf ? text.search(/\r(?!\n)|(?<!\r)\n/) : -1;
  if (odd >= 0) throw new Refusal('its line ends are mixed, so there is no telling which to keep', offset + odd);
  const plain = text.replaceAll('\r\n', '\n');
  const restore = (part: string): string => (isCrlf ? part.replaceAll('\n', '\r\n') : part);
  try {
    return restore(await format(plain));
  } catch (error) {
    if (!(error instanceof Refusal) || error.at === undefined) throw error;
    throw new Refusal(error.message, offset + restore(plain.slice(0, error.at)).length);
  }
}
