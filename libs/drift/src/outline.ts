import { textOf, type Block } from '@agentlint/syntax';
import { readSentences, type Reading } from './assertion';

const NX_BLOCK = /<!--\s*nx configuration (start|end)/g;
const EXAMPLE_TAG = /<(\/?)(?:good-|bad-)?examples?\b/g;
const ILLUSTRATING_TITLE = /\b(?:examples?|samples?|anti-?patterns?|red flags|what not to do)\b/i;
/** A section about what is to come, or what once was. */
const OTHER_TIME_TITLE =
  /\b(?:planned|roadmap|future|ideas|backlog|upcoming|not yet|to-?dos?$|changelog|(?:change|version|revision) history|recent changes|removed|deprecated)\b/i;
const DOUBTING_COLUMN =
  /^\W*(?:examples?|wrong|bad|old|before|don['’]t|avoid|instead of|outputs?|creates|generated)\b/i;

/** A block, with what the blocks around it say of it. */
export interface Placed {
  readonly block: Block;
  /** The titles of the sections that hold it, the outermost first. */
  readonly titles: readonly string[];
  readonly sectionStart: number;
  /** From its section's title, its table's head, or the line that introduces it. */
  readonly introduced: Reading['introduces'];
  readonly group: Group;
}

/** A list, a table, or a block on its own. */
export interface Group {
  /** The paragraph or heading before it. */
  readonly leadIn?: Block;
}

interface LeadIn {
  readonly column: number;
  readonly introduces: Reading['introduces'];
}

/** Follows a file's blocks in order, to know where each one stands. */
export class Outline {
  private titles: string[] = [];
  private sectionStart = 0;
  private illustrating = false;
  private inNxBlock = false;
  private inExampleTag = false;
  private leadIns: LeadIn[] = [];
  private group: Group = {};
  private previous: Block | undefined;
  private table: { lastHeadCell?: Block; doubting: boolean } | undefined;

  constructor(private readonly text: string) {}

  /** Undefined for a block that is not live text: a quotation, HTML, or part of the advice that Nx maintains. */
  place(block: Block): Placed | undefined {
    if (block.type === 'html' || block.type === 'paragraph') this.readMarkers(textOf(this.text, block));
    if (block.quoted || block.type === 'html' || block.type === 'code' || this.inNxBlock) return undefined;
    if (block.type === 'heading') this.enterSection(block);
    const byTable = this.followTable(block);
    const byLeadIn = this.followLeadIns(block);
    const introduced = this.illustrating || this.inExampleTag ? 'illustrations' : (byTable ?? byLeadIn);
    return { block, titles: this.titles, sectionStart: this.sectionStart, introduced, group: this.groupOf(block) };
  }

  private groupOf(block: Block): Group {
    const { previous } = this;
    const continues = block.inList ? previous?.inList : block.type === 'cell' && previous?.type === 'cell';
    const isProse = previous?.type === 'paragraph' || previous?.type === 'heading';
    if (!continues) this.group = { leadIn: isProse ? previous : undefined };
    this.previous = block;
    return this.group;
  }

  private readMarkers(source: string): void {
    if (!source.includes('<')) return;
    for (const [, edge] of source.matchAll(NX_BLOCK)) this.inNxBlock = edge === 'start';
    if (!source.startsWith('<') && !source.endsWith('>')) return;
    for (const [, closing] of source.matchAll(EXAMPLE_TAG)) this.inExampleTag = !closing;
  }

  private enterSection(heading: Block): void {
    const titles: string[] = [];
    while (titles.length < (heading.level ?? 1) - 1) titles.push(this.titles[titles.length] ?? '');
    titles.push(textOf(this.text, heading).slice(0, 200));
    this.titles = titles;
    this.sectionStart = heading.start;
    // The file's own title may name a project that is an example.
    this.illustrating = this.titles
      .slice(1)
      .some((title) => ILLUSTRATING_TITLE.test(title) || OTHER_TIME_TITLE.test(title));
  }

  private followTable(block: Block): Reading['introduces'] {
    if (block.type !== 'cell') return (this.table = undefined);
    const previous = this.table?.lastHeadCell;
    const inHead = !this.table || (previous && !this.text.slice(previous.end, block.start).includes('\n'));
    const doubting = this.table?.doubting || Boolean(inHead && DOUBTING_COLUMN.test(textOf(this.text, block)));
    this.table = { lastHeadCell: inHead ? block : undefined, doubting };
    return doubting ? 'doubts' : undefined;
  }

  /** A paragraph that ends in a colon speaks for the fence after it, or for the list items further in. */
  private followLeadIns(block: Block): Reading['introduces'] {
    if (block.type === 'cell') return undefined;
    const { text } = this;
    const isFence = block.type === 'fence';
    if (this.leadIns.length > 0) {
      const column = this.columnOf(block);
      this.leadIns = this.leadIns.filter((one) => one.column < column || (isFence && one.column === column));
    }
    const inherited = this.leadIns.at(-1)?.introduces;
    if (isFence && !block.inList) this.leadIns = [];
    if (block.type === 'paragraph' && /:[*_]*$/.test(text.slice(Math.max(block.start, block.end - 4), block.end))) {
      const spans = block.inlines.filter((inline) => inline.type === 'code');
      const { introduces } = readSentences(text, block, spans);
      if (introduces) this.leadIns.push({ column: this.columnOf(block), introduces });
    }
    return inherited;
  }

  private columnOf(block: Block): number {
    return block.inList ? block.start - this.text.lastIndexOf('\n', block.start) : 0;
  }
}
