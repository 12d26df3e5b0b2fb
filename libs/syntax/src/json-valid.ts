import { MAX_NESTING } from './limits';
import { type Entry, type Node, scalarNode } from './tree';

const QUOTE = 0x22;
const [OPEN_LIST, CLOSE_LIST, OPEN_MAP, CLOSE_MAP] = [0x5b, 0x5d, 0x7b, 0x7d];
const SEPARATORS = /[\s,:]*/y;
const BARE_VALUE = /[\w.+-]+/y;

/**
 * The tree of a text that `JSON.parse` accepts, as nearly every file is. All that is then left is to find the
 * positions, which is quicker than a parser that must explain mistakes.
 */
export function treeOfValidJson(text: string): Node | undefined {
  try {
    JSON.parse(text);
    return new Locator(text).value(1);
  } catch {
    return undefined;
  }
}

class Locator {
  private at = 0;

  private readonly hasEscapes: boolean;

  constructor(private readonly text: string) {
    this.hasEscapes = text.includes('\\');
  }

  value(depth: number, first = this.peek()): Node {
    const start = this.at;
    if (first === QUOTE) {
      const value = this.string();
      return { type: 'string', start, end: this.at, value };
    }
    if (first !== OPEN_MAP && first !== OPEN_LIST) {
      BARE_VALUE.lastIndex = start;
      BARE_VALUE.test(this.text);
      this.at = BARE_VALUE.lastIndex;
      return scalarNode(JSON.parse(this.text.slice(start, this.at)), start, this.at);
    }
    if (depth > MAX_NESTING) throw new RangeError('nested too deeply');
    this.at++;
    if (first === OPEN_LIST) {
      const items: Node[] = [];
      for (let next = this.peek(); next !== CLOSE_LIST; next = this.peek()) items.push(this.value(depth + 1, next));
      return { type: 'list', start, end: ++this.at, items };
    }
    const entries: Entry[] = [];
    while (this.peek() !== CLOSE_MAP) {
      const keyStart = this.at;
      const key = this.string();
      const keyRange = { start: keyStart, end: this.at };
      entries.push({ key, keyRange, value: this.value(depth + 1) });
    }
    return { type: 'map', start, end: ++this.at, entries };
  }

  /** Passes over white space and separators, which are known to be in their places. */
  private peek(): number {
    SEPARATORS.lastIndex = this.at;
    SEPARATORS.test(this.text);
    return this.text.charCodeAt((this.at = SEPARATORS.lastIndex));
  }

  private string(): string {
    const { text, at: start } = this;
    let end = text.indexOf('"', start + 1);
    const plain = text.slice(start + 1, end);
    const isEscaped = this.hasEscapes && plain.includes('\\');
    if (isEscaped) for (end = start + 1; text[end] !== '"'; end++) if (text[end] === '\\') end++;
    this.at = end + 1;
    return isEscaped ? (JSON.parse(text.slice(start, this.at)) as string) : plain;
  }
}
