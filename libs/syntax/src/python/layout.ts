import { MAX_NESTING, nestingError, NodeCounter } from '../limits';
import type { Range, SyntaxProblem } from '../range';
import { Respelling } from './respelling';
import { CLOSERS, isLineEnd, isQuote, isSpace, isWordPart, type Enclosure, type Run } from './tokens';
import type { PythonComment } from './types';

/** A file after Python's lexical rules, ready for the grammar. */
export interface Layout {
  /** As long as the text, with each logical line on one line and no comments. */
  readonly code: string;
  readonly lines: readonly Range[];
  readonly comments: readonly PythonComment[];
  readonly words: ReadonlySet<string>;
  /** Where an import starts that is marked `lazy`. */
  readonly lazyImports: ReadonlySet<number>;
  readonly subscripts: readonly Subscript[];
}

/** Square brackets after a word. */
export interface Subscript extends Range {
  readonly after: string;
  readonly hasColon: boolean;
}

/**
 * tree-sitter's own scanner accepts any indentation, takes a dedent inside brackets or before a comment for the end of
 * a block, and needs quadratic time for a run of comments. So lines, brackets and quotes are settled here, and syntax
 * that is newer than the grammar is respelt in as many characters.
 */
export function layOut(text: string): Layout | SyntaxProblem {
  try {
    return new Scanner(text).scan();
  } catch (error) {
    if (error instanceof Mistake) return { start: error.offset, end: error.offset + 1, message: error.message };
    throw error;
  }
}

class Mistake extends Error {
  constructor(
    message: string,
    readonly offset: number,
  ) {
    super(message);
  }
}

const STRING_PREFIX = /^(?:[rubft]|[bft]r|r[bft])$/i;
const BLOCK_WORDS = new Set('if elif else for while try except finally with def class async'.split(' '));
const GENERIC_WORDS = new Set(['def', 'class', 'type']);
const TAB_STOP = 8;

class Scanner {
  private at = 0;
  private depth = 0;
  private readonly counter = new NodeCounter('Python code');
  private readonly code: Respelling;
  private readonly comments: PythonComment[] = [];
  private readonly words = new Set<string>();
  private readonly subscripts: Subscript[] = [];

  constructor(private readonly text: string) {
    this.code = new Respelling(text);
  }

  scan(): Layout {
    const lines: Range[] = [];
    const indents = [0];
    let openColon: number | undefined;
    for (let indent = this.nextIndent(); indent !== undefined; indent = this.nextIndent()) {
      const start = this.at;
      this.checkIndent(indent, indents, openColon !== undefined);
      const { first, last, lastEnd, hasColon } = this.run('line', start);
      if (BLOCK_WORDS.has(first) && !hasColon) throw new Mistake("a ':' is missing", lastEnd - 1);
      openColon = last === ':' ? lastEnd - 1 : undefined;
      lines.push({ start, end: lastEnd });
    }
    if (openColon !== undefined) throw new Mistake('an indented block is missing', openColon);
    const { code, comments, words, subscripts } = this;
    return { code: code.toString(), lines, comments, words, lazyImports: code.lazyImports, subscripts };
  }

  private peek(ahead = 0): string {
    return this.text.charAt(this.at + ahead);
  }

  private blank(length: number): void {
    this.code.respell(this.at, ' '.repeat(length));
    this.at += length;
  }

  /** Moves to the first token of the next logical line. */
  private nextIndent(): number | undefined {
    let width = 0;
    for (let character = this.peek(); character !== ''; character = this.peek()) {
      if (character === '#') {
        this.comment();
        continue;
      }
      if (character === ' ') width++;
      else if (character === '\t') width += TAB_STOP - (width % TAB_STOP);
      else if (character === '\f' || isLineEnd(character)) width = 0;
      else return width;
      if (character === '\r') this.code.respell(this.at, '\n');
      this.at++;
    }
    return undefined;
  }

  private checkIndent(indent: number, indents: number[], opensBlock: boolean): void {
    const isDeeper = indent > (indents.at(-1) ?? 0);
    if (isDeeper !== opensBlock)
      throw new Mistake(isDeeper ? 'this line is indented too far' : 'an indented block is missing', this.at);
    if (isDeeper) indents.push(indent);
    if (indents.length > MAX_NESTING + 1) throw nestingError(this.at);
    while (indent < (indents.at(-1) ?? 0)) indents.pop();
    if (indent !== indents.at(-1)) throw new Mistake('the indentation matches no outer block', this.at);
  }

  private comment(): void {
    this.counter.add(this.at);
    let length = 0;
    while (this.peek(length) !== '' && !isLineEnd(this.peek(length))) length++;
    this.comments.push({ start: this.at, text: this.text.slice(this.at, this.at + length) });
    this.blank(length);
  }

  /** Stops before what ends the run: a line end, a closing bracket, or the colon of a field. */
  private run(within: Enclosure, opener: number): Run {
    const run: Run = { first: '', beforeLast: '', last: '', lastEnd: this.at, hasColon: false };
    for (;;) {
      const character = this.peek();
      if (within === 'line' && (character === '' || isLineEnd(character))) return run;
      if (character === '') throw new Mistake(`this '${this.text.charAt(opener)}' is never closed`, opener);
      if (within === 'field' && character === ':') return run;
      if (character === ')' || character === ']' || character === '}') {
        if (within === 'line') throw new Mistake(`this '${character}' closes nothing`, this.at);
        const opening = this.text.charAt(opener);
        if (character === CLOSERS[opening]) return run;
        throw new Mistake(`this '${character}' does not close the '${opening}' before it`, this.at);
      }

      if (isSpace(character)) this.at++;
      else if (isLineEnd(character)) this.blank(1);
      else if (character === '#') this.comment();
      else if (character === '\\') this.continuation(run);
      else {
        const start = this.at;
        this.counter.add(start);
        const token = this.token(character, run);
        this.code.modernise(token, start, run, within, opener);
        run.first ||= token;
        run.beforeLast = run.last;
        run.last = token;
        run.lastEnd = this.at;
        run.hasColon ||= token === ':';
      }
    }
  }

  private continuation({ first }: Run): void {
    if (!isLineEnd(this.peek(1))) throw new Mistake('a backslash must be the last character of its line', this.at);
    const length = this.text.startsWith('\r\n', this.at + 1) ? 3 : 2;
    // Before the first token, spaces would count as indentation.
    if (first === '' && this.depth === 0) this.at += length;
    else this.blank(length);
  }

  /** A string comes back as its quote, and a bracket with all that it holds as its opener. */
  private token(character: string, { beforeLast, last }: Run): string {
    const start = this.at;
    if (isQuote(character)) return this.string('');
    if (character === '`') throw new Mistake('backquotes are Python 2', start);
    if (isWordPart(character)) {
      while (isWordPart(this.peek())) this.at++;
      const word = this.text.slice(start, this.at);
      if (isQuote(this.peek()) && STRING_PREFIX.test(word)) return this.string(word.toLowerCase());
      this.words.add(word);
      return word;
    }
    if (character in CLOSERS) {
      const isGeneric = character === '[' && this.depth === 0 && GENERIC_WORDS.has(beforeLast);
      const { hasColon } = this.nested(() => this.run(isGeneric ? 'type-parameters' : 'bracket', start));
      if (character === '[' && isWordPart(last.charAt(0)))
        this.subscripts.push({ start, end: this.at, after: last, hasColon });
      return character;
    }
    const isPair = (character === '*' && this.peek(1) === '*') || ('=!<>'.includes(character) && this.peek(1) === '=');
    this.at += isPair ? 2 : 1;
    return this.text.slice(start, this.at);
  }

  /** Steps over an opening character, what `scan` reads, and the closing one. */
  private nested<T>(scan: () => T): T {
    if (++this.depth > MAX_NESTING) throw nestingError(this.at);
    this.at++;
    const inside = scan();
    this.at++;
    this.depth--;
    return inside;
  }

  private string(prefix: string): string {
    const start = this.at;
    const mark = this.peek();
    const quote = this.text.startsWith(mark.repeat(3), start) ? mark.repeat(3) : mark;
    const hasFields = prefix.includes('f') || prefix.includes('t');
    for (this.at += quote.length; ;) {
      const character = this.peek();
      if (character === mark && this.text.startsWith(quote, this.at)) break;
      if (character === '' || (quote === mark && isLineEnd(character)))
        throw new Mistake('this string is never closed', start);
      if (character === '\\') this.escape(hasFields, prefix.includes('r'));
      else if (!hasFields || character !== '{') this.at++;
      else if (this.peek(1) === '{') this.at += 2;
      else this.field();
    }
    this.at += quote.length;
    return mark;
  }

  private escape(hasFields: boolean, isRaw: boolean): void {
    if (hasFields && !isRaw && this.text.startsWith('N{', this.at + 1)) this.at += 3;
    else if (hasFields && this.peek(1) === '{') this.at++;
    else this.at += this.text.startsWith('\r\n', this.at + 1) ? 3 : 2;
  }

  private field(): void {
    const opener = this.at;
    this.nested(() => {
      this.run('field', opener);
      while (this.peek() !== '}') {
        if (this.peek() === '') throw new Mistake("this '{' is never closed", opener);
        if (this.peek() === '{') this.field();
        else this.at++;
      }
    });
  }
}
