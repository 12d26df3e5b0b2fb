import { linesIn } from '../lines';
import { type Range, textOf } from '../range';
import { labelOf, namesSecret } from './assigned';

const VALUE = /[A-Za-z\d+/_][\w+/.~!@#%^*$&-]{11,}={0,2}/g;
const OPENS_BLOCK = /^([ \t-]*)["']?([\w.-]{1,60})["']?:(?:[ \t]+[|>][+\-\d]{0,2})?[ \t]*(?:#|$)/;
const NAME = /[A-Za-z][\w.-]*(?: key\b)?/gi;
const DELIMITER_ROW = /^[\s>|:-]+$/;
/** Patterns run out of stack on a line of megabytes. */
const LONGEST_LINE = 65_536;

/**
 * Random-looking values anywhere in the block under a secret's key, or in a row or column that names one. They are
 * too unsure to report, and too likely to show.
 */
export function suspectedSecretsIn(text: string): Range[] {
  const found: Range[] = [];
  const collect = (source: string, offset: number): void => {
    for (const value of valuesIn(source, offset)) if (labelOf('password', textOf(text, value))) found.push(value);
  };
  let blockIndent = Infinity;
  /** Which cells name a secret, in the table's head and in the latest row. */
  let [head, row]: [boolean[], boolean[]] = [[], []];
  for (const range of linesIn(text)) {
    const line = range.end - range.start > LONGEST_LINE ? '' : textOf(text, range);
    const indent = line.search(/\S/);
    if (indent > blockIndent) collect(line, range.start);
    else if (indent >= 0) {
      const [, lead = '', name = ''] = OPENS_BLOCK.exec(line) ?? [];
      blockIndent = namesSecret(name) ? lead.length : Infinity;
    }

    if (!line.includes('|')) head = [];
    else if (DELIMITER_ROW.test(line)) head = row;
    else {
      const cells = line.split('|');
      row = cells.map(holdsSecretName);
      const wholeRow = row.includes(true);
      let offset = range.start;
      for (const [index, cell] of cells.entries()) {
        if (wholeRow || head[index]) collect(cell, offset);
        offset += cell.length + 1;
      }
    }
  }
  return found;
}

function valuesIn(source: string, offset: number): Range[] {
  const values: Range[] = [];
  for (let match = VALUE.exec(source); match; match = VALUE.exec(source)) {
    const start = offset + match.index;
    // Stars after a value close its emphasis.
    values.push({ start, end: start + match[0].replace(/\*{1,3}$/, '').length });
  }
  return values;
}

function holdsSecretName(cell: string): boolean {
  return (cell.match(NAME) ?? []).some((name) => namesSecret(name.replace(' ', '_')));
}
