interface Branch {
  readonly next: Map<string, Branch>;
  /** The places in the list of the words that end here. */
  readonly ends: number[];
}

const branch = (): Branch => ({ next: new Map(), ends: [] });

/** A list of words, for searches whose time does not grow with the list. */
export class Trie {
  private readonly root = branch();

  constructor(words: readonly string[]) {
    words.forEach((word, place) => {
      let node = this.root;
      for (const letter of word.split('')) {
        const next = node.next.get(letter) ?? branch();
        node.next.set(letter, next);
        node = next;
      }
      node.ends.push(place);
    });
  }

  /** Whether the text holds any of the words. */
  occursIn(text: string): boolean {
    for (let start = 0; start < text.length; start++) {
      let node = this.root.next.get(text.charAt(start));
      for (let at = start + 1; node; node = node.next.get(text.charAt(at++))) if (node.ends.length > 0) return true;
    }
    return false;
  }

  /** The places of the words that at most so many insertions, deletions and replacements turn into this one, in order. */
  within(edits: number, word: string): number[] {
    const found = new Set<number>();
    const visit = (node: Branch, at: number, left: number): void => {
      if (at === word.length) node.ends.forEach((place) => found.add(place));
      const same = node.next.get(word.charAt(at));
      if (same) visit(same, at + 1, left);
      if (left === 0) return;
      if (at < word.length) visit(node, at + 1, left - 1);
      node.next.forEach((other) => {
        if (other === same) return;
        visit(other, at, left - 1);
        if (at < word.length) visit(other, at + 1, left - 1);
      });
    };
    visit(this.root, 0, edits);
    return [...found].sort((a, b) => a - b);
  }
}
