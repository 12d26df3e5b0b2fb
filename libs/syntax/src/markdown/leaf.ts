import type { Range } from '../range';
import { scanInlines } from './inlines';
import type { Block, Inline } from './types';

/** A block that holds no other. Its inlines are scanned when first asked for. */
export class Leaf implements Block {
  declare level?: number;
  declare language?: string;
  declare marker?: string;
  readonly start: number;
  end: number;
  lines: readonly Range[] = [];
  readonly #text: string;
  #inlines?: readonly Inline[];

  constructor(
    readonly type: Block['type'],
    range: Range,
    readonly quoted: boolean,
    readonly inList: boolean,
    text: string,
  ) {
    this.start = range.start;
    this.end = range.end;
    this.#text = text;
  }

  get inlines(): readonly Inline[] {
    return (this.#inlines ??= scanInlines(this.#text, this.type, this.lines));
  }
}
