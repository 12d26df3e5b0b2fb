// Reads the declarative part of a Starlark file: calls at the top level, whose arguments are literals or names of literals.
// The grammar for Python loads asynchronously, and takes what Starlark refuses, so only its layout of lines is shared.
import { layOut } from './python/layout';
import { rangeOf, type Range, type SyntaxProblem } from './range';
import { scalarNode, type Node } from './tree';
import { quote } from './words';

/** The range is the function's name. */
export interface StarlarkCall extends Range {
  readonly name: string;
  readonly args: readonly { readonly key?: Token; readonly value: Node }[];
}

export interface Starlark {
  readonly calls: readonly StarlarkCall[];
  /** It also has statements that only running it would explain, such as a loop. */
  readonly isPartial: boolean;
  readonly problem?: SyntaxProblem;
}

interface Token extends Range {
  readonly text: string;
}

const OPENING_QUOTE = /^[rf]{0,2}("""|'''|"|')/;
const KEYWORD = /^(?:and|break|continue|def|elif|else|for|if|in|lambda|load|not|or|pass|return)$/;
const CONSTANTS = new Map([
  ['True', true],
  ['False', false],
  ['None', null],
]);
const ESCAPES: Readonly<Record<string, string>> = { n: '\n', t: '\t', r: '\r', '\n': '', '\r\n': '' };
/** A list that is added to itself doubles with each line. */
const LONGEST_SUM = 1000;

class Mistake extends Error {
  constructor(
    message: string,
    readonly range: Range,
  ) {
    super(message);
  }
}

/** Throws a `LimitError` past a limit. */
export function parseStarlark(text: string): Starlark {
  const layout = layOut(text);
  if ('message' in layout) return { calls: [], isPartial: false, problem: layout };
  const reader = new Reader();
  try {
    for (const line of layout.lines) {
      const tokens = tokensIn(layout.code, line);
      const before = text.charAt(line.start - 1);
      if (before === '\t') throw new Mistake('tabs are not allowed', { start: line.start - 1, end: line.start });
      checkOrder(tokens);
      reader.read(tokens, before === ' ');
    }
  } catch (error) {
    if (!(error instanceof Mistake)) throw error;
    return { calls: [], isPartial: false, problem: { ...rangeOf(error.range), message: error.message } };
  }
  return { calls: reader.calls, isPartial: reader.isPartial };
}

function tokensIn(code: string, line: Range): Token[] {
  const next = /[rf]{0,2}("""|'''|"|')|\w+|[^ \r\n]/g;
  const tokens: Token[] = [];
  next.lastIndex = line.start;
  for (let match = next.exec(code); match && match.index < line.end; match = next.exec(code)) {
    const [{ index: start }, mark] = [match, match[1]];
    if (mark) {
      let at = next.lastIndex;
      while (at < line.end && !code.startsWith(mark, at)) at += code[at] === '\\' ? 2 : 1;
      next.lastIndex = at + mark.length;
    }
    tokens.push({ start, end: next.lastIndex, text: code.slice(start, next.lastIndex) });
  }
  return tokens;
}

const isOperand = ({ text }: Token): boolean => /^[\w"']/.test(text) && !KEYWORD.test(text);
const isName = (token: Token | undefined): token is Token =>
  token !== undefined && /^[a-z_]\w*$/i.test(token.text) && isOperand(token);

/** The mistakes that show in any statement, whether or not it can be evaluated. */
function checkOrder(tokens: readonly Token[]): void {
  tokens.forEach((token, at) => {
    const before = tokens[at - 1];
    if (token.text === '\t') throw new Mistake('tabs are not allowed', token);
    if (/^[^ -~]|^[$?@]/.test(token.text) || (!before && /^[/*<>=,.:!|&%]/.test(token.text)))
      throw new Mistake(`${quote(token.text)} cannot stand here`, token);
    if (before && isOperand(token) && (isOperand(before) || ')]}'.includes(before.text)))
      throw new Mistake('a comma or an operator is missing before this', token);
    if (token.text === ',' && (at === tokens.length - 1 || ',(['.includes(before?.text ?? '')))
      throw new Mistake('this comma is one too many', token);
  });
}

/** Each method gives undefined for what it cannot evaluate. */
class Reader {
  readonly calls: StarlarkCall[] = [];
  isPartial = false;
  private readonly variables = new Map<string, Node>();
  private tokens: readonly Token[] = [];
  private at = 0;
  private isInCall = false;

  read(tokens: readonly Token[], isInBlock: boolean): void {
    [this.tokens, this.at] = [tokens, 0];
    if (!isInBlock && this.statement()) return;
    // It may have changed any of them.
    this.variables.clear();
    this.isPartial = true;
  }

  private statement(): boolean {
    const [first, second] = this.tokens;
    this.isInCall = isName(first) && second?.text === '(';
    if (!isName(first) || !(this.isInCall || second?.text === '=')) return this.value() !== undefined && this.isDone();
    this.at = 2;
    if (this.isInCall) {
      const args = this.sequence(')', () => this.argument());
      if (!args || !this.isDone()) return false;
      this.calls.push({ ...rangeOf(first), name: first.text, args });
      return true;
    }
    const value = this.value();
    if (value) this.variables.set(first.text, value);
    return value !== undefined && this.isDone();
  }

  private isDone(): boolean {
    this.take(';');
    return this.at === this.tokens.length;
  }

  private take(text: string): boolean {
    const isNext = this.tokens[this.at]?.text === text;
    if (isNext) this.at++;
    return isNext;
  }

  private sequence<T>(closer: string, item: () => T | undefined): T[] | undefined {
    const items: T[] = [];
    while (!this.take(closer)) {
      const one = item();
      if (one === undefined || !(this.take(',') || this.tokens[this.at]?.text === closer)) return undefined;
      items.push(one);
    }
    return items;
  }

  private argument(): StarlarkCall['args'][number] | undefined {
    const [first, second] = [this.tokens[this.at], this.tokens[this.at + 1]];
    if (second?.text === ':' && first && isOperand(first)) throw new Mistake("an argument takes '=', not ':'", second);
    const key = isName(first) && second?.text === '=' ? first : undefined;
    if (key) this.at += 2;
    const value = this.value();
    return value && { key, value };
  }

  private value(): Node | undefined {
    let sum = this.operand();
    while (sum && this.take('+')) {
      const more = this.operand();
      if (sum.type !== 'list' || more?.type !== 'list' || sum.items.length > LONGEST_SUM) return undefined;
      sum = { ...sum, end: more.end, items: [...sum.items, ...more.items] };
    }
    return sum;
  }

  private operand(): Node | undefined {
    const token = this.tokens[this.at++];
    if (!token) return undefined;
    const { text, start, end } = token;
    if (text === '[' || text === '(') return this.bracketed(token);
    if (CONSTANTS.has(text)) return scalarNode(CONSTANTS.get(text), start, end);
    if (/^\d+$/.test(text)) return scalarNode(Number(text), start, end);
    return isName(token) ? this.variable(token) : stringOf(token);
  }

  private bracketed({ text, start }: Token): Node | undefined {
    const items = this.sequence(text === '[' ? ']' : ')', () => this.value());
    const range = { start, end: this.tokens[this.at - 1]?.end ?? start };
    if (!items || text === '[') return items && { type: 'list', ...range, items };
    if (items.length === 1 && this.tokens[this.at - 2]?.text !== ',') return items[0];
    const endsArgument = /^[,)\]]$/.test(this.tokens[this.at]?.text ?? '');
    if (this.isInCall && endsArgument && !this.mayBindNames()) throw new Mistake('a list takes square brackets', range);
    return undefined;
  }

  private variable(token: Token): Node | undefined {
    const value = this.variables.get(token.text);
    if (value) return { ...value, ...rangeOf(token) };
    if (this.mayBindNames() || this.tokens[this.at]?.text === '(') return undefined;
    throw new Mistake(`${quote(token.text)} is not defined, and a string needs quotes`, token);
  }

  private mayBindNames(): boolean {
    return this.isPartial || this.tokens.some(({ text }) => KEYWORD.test(text));
  }
}

function stringOf({ text, start, end }: Token): Node | undefined {
  const [opener, mark = ''] = OPENING_QUOTE.exec(text) ?? [];
  if (opener === undefined || opener.includes('f')) return undefined;
  const body = text.slice(opener.length, -mark.length);
  if (opener.startsWith('r')) return scalarNode(body, start, end);
  if (/\\[\dxuU]/.test(body.replaceAll('\\\\', ''))) return undefined;
  const value = body.replace(/\\(\r\n|[ntr\n\\"'])/g, (_, escaped: string) => ESCAPES[escaped] ?? escaped);
  return scalarNode(value, start, end);
}
