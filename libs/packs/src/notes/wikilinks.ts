import type { SourceFile } from '@agentlint/engine';
import type { Range } from '@agentlint/syntax';
import { proseOf } from './note';

/** `[[target#heading|label]]`. */
export interface Wikilink extends Range {
  /** Empty for a link within the note. */
  readonly target: string;
  readonly heading?: string;
}

const WIKILINK = /(?<!\\)\[\[([^[\]\r\n]+)\]\](?!\()/g;

/** Those outside code and comments. Use through `derive`. */
export function wikilinksOf(file: SourceFile): Wikilink[] {
  if (!file.text.includes('[[')) return [];
  return [...file.derive(proseOf).matchAll(WIKILINK)].flatMap(({ 0: whole, index: start }) => {
    const end = start + whole.length;
    // In a table the bar is escaped.
    const [address = ''] = file.text.slice(start + 2, end - 2).split(/\\?\|/, 1);
    const [target = '', ...headings] = address.split('#').map((part) => part.trim());
    const heading = headings.at(-1);
    // Frontmatter such as `sizes: [[1, 2]]` is a nested list.
    if (
      (!target && !heading) ||
      (start < file.frontmatter.bodyStart && address.includes(',') && !/["']/.test(file.text.charAt(end)))
    )
      return [];
    return [
      { start, end, target: target.replace(/\^[\w-]*$/, ''), ...(heading && !heading.startsWith('^') && { heading }) },
    ];
  });
}
