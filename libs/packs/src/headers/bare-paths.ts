import type { Reference, SourceFile } from '@agentlint/engine';
import { lazy, textOf, type Block, type Range } from '@agentlint/syntax';
import type { FieldText } from '../fields';
import { header } from './header';
import { locate, type LocalTarget } from './targets';

export interface BarePath extends FieldText {
  /** Such as `#costs`, or empty. The range includes it. */
  readonly fragment: string;
}

/** No longer path can be opened on macOS. */
const LONGEST_PATH = 1024;
const URL_START = /:\/\/|^\W*(?:www\.|mailto:)/i;
/** Includes what marks a glob, a variable or an address, so that the tail of one is not taken for a path. */
const RUN = lazy(() => /[\p{L}\p{M}\p{N}_./\\@~*{}$<>%#+=-]+/gu);
const PATH = lazy(() => /^([\p{L}\p{M}\p{N}_./+-]*[\p{L}\p{M}\p{N}_]\.md)(#[\p{L}\p{N}-]+)?[*_~.]*$/u);
const HOST = /^[\w-]+(?:\.[\w-]+)*\.[a-z]{2,}\//i;
const LINKED_HTML = /^<(\/?)(?:a|code|pre|kbd)\b/i;

/** Of something that is not there: `SKILL.md` alone names a kind of file, and `example.com/a.md` a page. */
const isSurelyPath = (value: string): boolean => value.includes('/') && !HOST.test(value);

/** The text of a block that is no link, code or image, in Markdown or HTML. */
function* plainTextOf(text: string, block: Block): Generator<Range> {
  let inHtml = false;
  for (const inline of block.inlines) {
    const tag = inline.type === 'html' ? LINKED_HTML.exec(textOf(text, inline)) : null;
    if (tag) inHtml = tag[1] === '';
    else if (inline.type === 'text' && !inHtml) yield inline;
  }
}

function* pathsIn(text: string, range: Range): Generator<BarePath> {
  // What stands in square brackets is a reference link's label or a wikilink.
  const source = textOf(text, range).replace(/\[[^[\]]*\]/g, (label) => ' '.repeat(label.length));
  for (const { 0: word, index: wordStart } of source.matchAll(/\S+/g)) {
    if (!word.includes('.md') || URL_START.test(word)) continue;
    for (const { 0: run, index } of word.matchAll(RUN())) {
      if (run.length > LONGEST_PATH) continue;
      // An underscore that nothing closes is part of the name, as in `_index.md`.
      const emphasis = (/_[*.]*$/.test(run) ? /^[*_]*/ : /^(?:\*|~~)*/).exec(run)?.[0].length ?? 0;
      const [, value, fragment = ''] = PATH().exec(run.slice(emphasis)) ?? [];
      if (value === undefined || value.startsWith('/')) continue;
      const start = range.start + wordStart + index + emphasis;
      yield { value, fragment, start, end: start + value.length + fragment.length };
    }
  }
}

function barePathsOf(file: SourceFile, bodyStart: number): BarePath[] {
  if (!file.text.includes('.md', bodyStart)) return [];
  return file.markdown.blocks
    .filter((block) => block.type !== 'html' && block.end > bodyStart && textOf(file.text, block).includes('.md'))
    .flatMap((block) => [...plainTextOf(file.text, block)])
    .flatMap((range) => (range.start < bodyStart ? [] : [...pathsIn(file.text, range)]));
}

/** Paths of Markdown files that the body names without linking to them. A file without a header is not held to it. */
export const barePaths: Reference<readonly (BarePath & { readonly target: LocalTarget })[]> = (context) => {
  const found = context.resolve(header);
  return (found ? barePathsOf(context.file, found.end) : [])
    .map((path) => ({ ...path, target: locate(path.value, context) }))
    .filter(({ value, target: { status, meant } }) =>
      status === 'missing' ? meant !== undefined || isSurelyPath(value) : status === 'file',
    );
};
