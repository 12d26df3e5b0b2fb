/** The tokens of a logical line, of a bracket, or of a field in an f-string. */
export interface Run {
  first: string;
  beforeLast: string;
  last: string;
  lastEnd: number;
  hasColon: boolean;
}

export type Enclosure = 'line' | 'bracket' | 'type-parameters' | 'field';

export const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

export const isLineEnd = (character: string): boolean => character === '\n' || character === '\r';
export const isSpace = (character: string): boolean => character === ' ' || character === '\t' || character === '\f';
export const isQuote = (character: string): boolean => character === '"' || character === "'";
export const isWordPart = (character: string): boolean =>
  (character >= 'a' && character <= 'z') ||
  (character >= 'A' && character <= 'Z') ||
  (character >= '0' && character <= '9') ||
  character === '_' ||
  character > '\x7f';
