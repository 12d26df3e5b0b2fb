import type { Word } from './shell-lines';

export interface Flag {
  readonly name: string;
  readonly value?: Word;
  /** How many operands come before it. */
  readonly after: number;
}

export interface Arguments {
  readonly operands: readonly Word[];
  readonly flags: readonly Flag[];
}

/** Splits a command's words, up to `--`. A flag in `withValue` takes the next word unless it has `=`. */
export function readArguments(words: readonly Word[], withValue: readonly string[]): Arguments {
  const operands: Word[] = [];
  const flags: Flag[] = [];
  for (let index = 0, word = words[0]; word && word.text !== '--'; word = words[++index]) {
    const equals = word.text.indexOf('=');
    const after = operands.length;
    if (!word.text.startsWith('-')) operands.push(word);
    else if (equals > 0) flags.push({ name: word.text.slice(0, equals), value: partOf(word, equals + 1), after });
    else flags.push({ name: word.text, value: withValue.includes(word.text) ? words[++index] : undefined, after });
  }
  return { operands, flags };
}

export function hasFlag(flags: readonly Flag[], ...names: readonly string[]): boolean {
  return flags.some((flag) => names.includes(flag.name));
}

export function valuesOf(flags: readonly Flag[], ...names: readonly string[]): Word[] {
  return flags.flatMap((flag) => (names.includes(flag.name) && flag.value) || []);
}

/** Where quotes hide the part's place, it keeps the range of the whole word. */
export function partOf(word: Word, from: number, to = word.text.length): Word {
  const text = word.text.slice(from, to);
  const exact = word.end - word.start === word.text.length;
  return exact ? { text, start: word.start + from, end: word.start + to } : { ...word, text };
}

export function splitWord(word: Word, separator: string): Word[] {
  let from = 0;
  return word.text.split(separator).map((text) => {
    const part = partOf(word, from, from + text.length);
    from += text.length + separator.length;
    return part;
  });
}
