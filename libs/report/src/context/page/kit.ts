/// <reference lib="dom" />
// The page's script is the source text of createKit, createHeatMap, createDetail and startPage. So each of them must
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
  /** Why the cell is over a limit, if it is. */
  excessOf(cell: PageCell): string | undefined;
}

export function createKit(): Kit {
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
    excessOf({ lostBytes, tokens, budget = Infinity }) {
      if (lostBytes > 0) return 'cut off';
      return tokens > budget ? 'over budget' : undefined;
    },
  };
}
