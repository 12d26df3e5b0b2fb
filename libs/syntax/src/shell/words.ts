import type { NodeCounter } from '../limits';
import type { ShellPart, ShellWord } from './types';

const BARE = /[^\s;&|()<>'"\\$`]+|[^ \t\r\n;&|()<>'"\\`]/y;
const IN_QUOTES = /[^"\\$`]+|[^"`]/y;
const ANSI_QUOTED = /[^'\\]+|\\[^]?/y;
const VARIABLE = /\$(?:[A-Za-z_]\w*|[\d@*#?$!-])/y;
const BRACED_VARIABLE = /^(\w+|[@*#?$!-])(?::?[-=]([^]*)|:?\?[^]*)?$/;
const SPECIAL = new Set('\'"\\$`<>');
const CONTINUATION = /\\\r?\n/y;

/** Reads the words of a script. The commands inside a substitution are left to `readNested`. */
export abstract class WordReader {
  protected at = 0;
  protected inBackticks = false;

  constructor(
    protected readonly source: string,
    protected readonly counter: NodeCounter,
  ) {}

  /** Reads commands up to, but not past, the closer. */
  protected abstract readNested(closer: ')' | '`'): void;

  protected take(sticky: RegExp): string | undefined {
    sticky.lastIndex = this.at;
    if (!sticky.test(this.source)) return undefined;
    return this.source.slice(this.at, (this.at = sticky.lastIndex));
  }

  protected sees(text: string): boolean {
    return this.source.startsWith(text, this.at);
  }

  protected readWord(): ShellWord | undefined {
    const start = this.at;
    const parts: ShellPart[] = [];
    let end = start;
    for (;;) {
      if (this.skipContinuation()) continue;
      if (!this.readPiece(parts)) break;
      end = this.at;
    }
    if (end === start) return undefined;
    let text = '';
    parts.forEach((part) => (text += part.type === 'literal' ? part.value : this.source.slice(part.start, part.end)));
    return { start, end, text, parts };
  }

  /** Moves past the bracket that matches the one here, and returns what is between them. */
  protected skipBalanced(open: string, close: string): string {
    const start = this.at + 1;
    for (let depth = 0; this.at < this.source.length;) {
      const character = this.source[this.at++];
      if (character === open) depth++;
      else if (character === close && --depth === 0) return this.source.slice(start, this.at - 1);
    }
    return this.source.slice(start);
  }

  private skipContinuation(): boolean {
    return this.source[this.at] === '\\' && this.take(CONTINUATION) !== undefined;
  }

  private readPiece(parts: ShellPart[]): boolean {
    const next = this.source.charAt(this.at);
    if (!SPECIAL.has(next)) return this.readLiteral(parts, BARE, false);
    if (next === "'") this.readSingleQuoted(parts);
    else if (this.sees("$'")) this.readAnsiQuoted(parts);
    else if (next === '"') this.readDoubleQuoted(parts);
    else if (next === '\\') this.readEscape(parts);
    else if (this.sees('<(') || this.sees('>(')) parts.push(this.readSubstitution(2, ')', false));
    else return this.readExpansion(parts, false) || this.readLiteral(parts, BARE, false);
    return true;
  }

  private readSingleQuoted(parts: ShellPart[]): void {
    this.at++;
    this.readLiteral(parts, /[^']*/y, true);
    this.take(/'/y);
  }

  private readAnsiQuoted(parts: ShellPart[]): void {
    this.at += 2;
    while (this.readLiteral(parts, ANSI_QUOTED, true));
    this.take(/'/y);
  }

  private readDoubleQuoted(parts: ShellPart[]): void {
    this.at++;
    for (;;) {
      if (this.skipContinuation()) continue;
      if (this.sees('\\') && /["\\$`]/.test(this.source.charAt(this.at + 1))) this.readEscape(parts);
      else if (!this.readExpansion(parts, true) && !this.readLiteral(parts, IN_QUOTES, true)) break;
    }
    this.take(/"/y);
  }

  private readEscape(parts: ShellPart[]): void {
    this.at++;
    this.readLiteral(parts, /[^]/y, true);
  }

  private readLiteral(parts: ShellPart[], pattern: RegExp, quoted: boolean): boolean {
    const start = this.at;
    const value = this.take(pattern);
    if (value === undefined) return false;
    const last = parts.at(-1);
    if (last?.type === 'literal' && last.end === start && last.quoted === quoted) {
      parts[parts.length - 1] = { ...last, end: this.at, value: last.value + value };
    } else {
      this.counter.add();
      parts.push({ type: 'literal', start, end: this.at, value, quoted });
    }
    return true;
  }

  private readExpansion(parts: ShellPart[], quoted: boolean): boolean {
    const start = this.at;
    if (this.source[start] !== '$' && this.source[start] !== '`') return false;
    this.counter.add();
    if (this.sees('`') && !this.inBackticks) parts.push(this.readSubstitution(1, '`', quoted));
    else if (this.sees('$((')) {
      this.at++;
      const source = this.skipBalanced('(', ')');
      parts.push({ type: 'substitution', start, end: this.at, source, quoted });
    } else if (this.sees('$(')) parts.push(this.readSubstitution(2, ')', quoted));
    else if (this.sees('${')) parts.push(this.readBraced(quoted));
    else {
      const name = this.take(VARIABLE)?.slice(1);
      if (name === undefined) return false;
      parts.push({ type: 'variable', start, end: this.at, name, quoted });
    }
    return true;
  }

  private readBraced(quoted: boolean): ShellPart {
    const start = this.at++;
    const source = this.skipBalanced('{', '}');
    const [, name, fallback] = BRACED_VARIABLE.exec(source) ?? [];
    const range = { start, end: this.at };
    if (name === undefined) return { type: 'substitution', ...range, source, quoted };
    return { type: 'variable', ...range, name, ...(fallback !== undefined && { fallback }), quoted };
  }

  private readSubstitution(openerLength: number, closer: ')' | '`', quoted: boolean): ShellPart {
    const start = this.at;
    const outer = this.inBackticks;
    this.at += openerLength;
    this.inBackticks = closer === '`';
    this.readNested(closer);
    this.inBackticks = outer;
    const source = this.source.slice(start + openerLength, this.at);
    if (this.sees(closer)) this.at++;
    return { type: 'substitution', start, end: this.at, source, quoted };
  }
}
