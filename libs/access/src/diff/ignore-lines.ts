import { without } from './rows';

export interface PatternChange {
  /** More is ignored for it. */
  readonly hides: boolean;
  /** Without its `!`. */
  readonly pattern: string;
  readonly line: number;
}

interface Line {
  readonly text: string;
  readonly line: number;
}

function linesOf(text: string): Line[] {
  const lines = text.split('\n').map((one, at) => ({ text: one.trimEnd(), line: at + 1 }));
  const last = new Map(lines.map((one) => [one.text, one]));
  return lines.filter((one) => one.text !== '' && !one.text.startsWith('#') && last.get(one.text) === one);
}

const isException = ({ text }: Line): boolean => text.startsWith('!');

/** How two lists in gitignore syntax differ. Order counts only between a pattern and an exception. */
export function comparePatterns(old: string, now: string): PatternChange[] {
  const [before, after] = [linesOf(old), linesOf(now)];
  const textOf = ({ text }: Line): string => text;
  const change = (one: Line, isAdded: boolean): PatternChange => ({
    hides: isAdded !== isException(one),
    pattern: one.text.replace(/^!/, ''),
    line: one.line,
  });
  const places = new Map(before.map(({ text, line }) => [text, line]));
  const placeOf = ({ text }: Line): number => places.get(text) ?? Number.NaN;
  const overtakes = (one: Line): boolean =>
    after.some(
      (other) => isException(other) !== isException(one) && other.line < one.line && placeOf(other) > placeOf(one),
    );
  return [
    ...without(after, before, textOf).map((one) => change(one, true)),
    ...without(before, after, textOf).map((one) => change(one, false)),
    ...(after.some(isException) ? after.filter(overtakes) : []).map((one) => change(one, true)),
  ];
}
