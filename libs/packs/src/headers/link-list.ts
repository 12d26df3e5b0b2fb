import type { SourceFile } from '@agentlint/engine';
import { parseMarkdown, rangeOf, type LinkInline, type Range } from '@agentlint/syntax';
import type { FieldText } from '../fields';
import type { Field } from './header';
import { NO_LINKS } from './settings';

export interface DatedLink extends Range {
  readonly destination: string;
  readonly destinationRange: Range;
  /** The date after the link as written, brackets included. */
  readonly annotation?: FieldText;
}

export interface LinkList {
  readonly links: readonly DatedLink[];
  /** `None`, or links with nothing but separators between them. */
  readonly isWellFormed: boolean;
}

/** Also a date in other brackets or none, which is then the one mistake. */
const ANNOTATION = /[ \t]*(\[[^[\]\r\n]{0,40}\](?!\()|\(\d{4}-\d\d-\d\d\)|\d{4}-\d\d-\d\d)/y;
const SEPARATORS = /[\s,;&*+-]|\band\b|<br ?\/?>/g;

export function linkListOf({ text }: SourceFile, field: Field): LinkList {
  if (!field.text.includes('](')) return { links: [], isWellFormed: field.text === NO_LINKS };
  const inlines = parseMarkdown(text.slice(0, field.value.end), field.start).blocks.flatMap((block) => block.inlines);
  const links: DatedLink[] = [];
  let between = '';
  let done = field.value.start;
  for (const inline of inlines) {
    if (inline.start < done || (inline.type !== 'link' && inline.type !== 'comment')) continue;
    between += `${text.slice(done, inline.start)} `;
    const link = inline.type === 'link' ? withAnnotation(text, inline) : undefined;
    if (link) links.push(link);
    done = link?.annotation?.end ?? inline.end;
  }
  between += text.slice(done, field.value.end);
  return { links, isWellFormed: links.length > 0 && between.replace(SEPARATORS, '') === '' };
}

function withAnnotation(text: string, link: LinkInline): DatedLink {
  ANNOTATION.lastIndex = link.end;
  const value = ANNOTATION.exec(text)?.[1];
  const end = ANNOTATION.lastIndex;
  const { destination, destinationRange } = link;
  const annotation = value === undefined ? undefined : { value, start: end - value.length, end };
  return { ...rangeOf(link), destination, destinationRange, annotation };
}
