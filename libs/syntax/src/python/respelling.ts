import { CLOSERS, isQuote, type Enclosure, type Run } from './tokens';

const BEFORE_UNPACKING = new Set([',', '=', 'return', 'yield', 'in']);

/** A copy of the text for the grammar. Each change takes as many characters as it replaces, so offsets hold. */
export class Respelling {
  /** Where an import starts that is marked `lazy`. */
  readonly lazyImports = new Set<number>();
  private readonly code: Buffer;

  constructor(private readonly text: string) {
    this.code = Buffer.from(text, 'utf16le');
  }

  toString(): string {
    return this.code.toString('utf16le');
  }

  respell(start: number, spelling: string): void {
    this.code.write(spelling, start * 2, 'utf16le');
  }

  /** Respells syntax that is newer than the grammar. `run` holds the tokens before this one. */
  modernise(token: string, start: number, run: Run, within: Enclosure, opener: number): void {
    if (token === '=' && within === 'type-parameters') {
      // PEP 696: a default reads as one more parameter.
      this.respell(start, ',');
    } else if (run.last === 'lazy' && (token === 'import' || token === 'from') && within === 'line') {
      // PEP 810: the word becomes a statement of its own. In `from lazy import x` it is a name.
      if (!['', ';', ':'].includes(run.beforeLast)) return;
      this.respell(run.lastEnd, ';');
      this.lazyImports.add(start);
    } else if (token === 'for' && run.first === '**' && this.text.charAt(opener) === '{') {
      // PEP 798: `{**one for one in all}` reads as a set.
      const stars = this.code.indexOf('**', opener * 2, 'utf16le') / 2;
      this.respell(stars, '  ');
      run.first = token;
    } else if (
      run.last === '*' &&
      BEFORE_UNPACKING.has(run.beforeLast) &&
      (Object.hasOwn(CLOSERS, token) || isQuote(token))
    ) {
      // Outside a call or a literal, the grammar unpacks nothing but names.
      this.respell(run.lastEnd - 1, ' ');
    }
  }
}
