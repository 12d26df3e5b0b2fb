/// <reference lib="dom" />
// The page's script is the source text of createKit, startPage and the parts that it is given. So each of them must
// stand alone: it may import types, and gets everything else as an argument.
import type { PageCell } from './data';

type Child = Node | string | false | undefined;

export interface Kit {
  /** Strings become text, never markup. */
  make(
    tag: string,
    attributes?: Readonly<Record<string, string | number | boolean | undefined>>,
    ...children: Child[]
  ): HTMLElement;
  byId(id: string): HTMLElement;
  figure(count: number): string;
  counted(count: number, noun: string): string;
  /** The class of the file at this place in the bar. */
  colorOf(index: number): string;
  /** Why the cell is over a limit, if it is. */
  excessOf(cell: PageCell): string | undefined;
}

export function createKit(): Kit {
  const COLORS = 6;
  const numbers = new Intl.NumberFormat('en-US');
  return {
    make(tag, attributes = {}, ...children) {
      const element = document.createElement(tag);
      for (const [name, value] of Object.entries(attributes))
        if (value !== undefined) element.setAttribute(name, String(value));
      for (const child of children) if (child) element.append(child);
      return element;
    },
    byId: (id) => document.getElementById(id) as HTMLElement,
    figure: (count) => numbers.format(count),
    counted: (count, noun) => `${numbers.format(count)} ${noun}${count === 1 ? '' : 's'}`,
    colorOf: (index) => `color-${index % COLORS}`,
    excessOf({ lostBytes, listingCut, tokens, budget = Infinity }) {
      if (lostBytes > 0) return 'cut off';
      if (listingCut) return 'list of skills cut short';
      return tokens > budget ? 'over budget' : undefined;
    },
  };
}
