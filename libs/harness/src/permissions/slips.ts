// Syntax that people bring from shells, globs and regular expressions, into patterns that take it for plain text.

export interface Slip {
  /** Follows "has no effect:". */
  readonly reason: string;
  readonly help: string;
}

const ONE_EACH = 'Write one rule for each.';
const BRACES: Slip = { reason: 'braces are plain text here, and no list', help: ONE_EACH };
const LIST: Slip = { reason: 'a rule holds one pattern, and this list is read as one', help: ONE_EACH };
const QUOTES: Slip = { reason: 'the quotes are read as part of the pattern', help: 'Remove them.' };
const REGEX: Slip = { reason: 'the pattern is no regular expression', help: "Use '*' for any text." };
const NO_BREAK_SPACE: Slip = { reason: 'it holds a no-break space', help: 'Replace that with a plain space.' };

const BRACE_LIST = /(?<![$@\\])\{[^{},]*,[^{}]*\}/;
const ALTERNATIVES = /\([\w .*-]+\|[\w .*|-]+\)/;

const withoutQuoted = (pattern: string): string => pattern.replace(/\\.|"[^"]*"|'[^']*'/g, '_');

export function slipInCommand(pattern: string): Slip | undefined {
  if (/^(["'])\w+ [^"']*\1$/.test(pattern)) return QUOTES;
  if (/^\^|^\.\*\w|\w\\s[*+]|\w ?\.\*--?\w/.test(pattern.replace(/"[^"]*"|'[^']*'/g, '_'))) return REGEX;
  const bare = withoutQuoted(pattern);
  if (bare.includes('\u00A0')) return NO_BREAK_SPACE;
  if (ALTERNATIVES.test(bare.replaceAll('$(', ''))) return REGEX;
  if (/\*, ?[a-z]/.test(bare.replace(BRACE_LIST, '_'))) return LIST;
  // Further on, a command may well hold braces.
  return /^(?:\w+ )?\{[\w -]+,[\w ,-]+\}/.test(bare) ? BRACES : undefined;
}

export function slipInPath(pattern: string): Slip | undefined {
  if (/^(["']).*\1$/.test(pattern)) return QUOTES;
  if (pattern !== pattern.trim()) {
    return pattern.startsWith(' ')
      ? { reason: 'the space is read as part of the name', help: 'Remove it.' }
      : undefined;
  }
  if (BRACE_LIST.test(pattern)) return BRACES;
  if (/^\^|(?:^|\/)\.\*\\\.|\w\$$/.test(pattern) || ALTERNATIVES.test(pattern)) return REGEX;
  return /\||(?:[*/]|\.\w+),|, ?(?:[.~*/]|[\w.-]+\/\*)|\*\* \S|\S (?:\.\/|~\/|\*[*.])/.test(pattern) ? LIST : undefined;
}

/** For a tool that compares a pattern with each command of a line. */
export function slipInCompound(pattern: string, toolName: string): Slip | undefined {
  const operator = /&&|\|\|?|;(?= )/.exec(withoutQuoted(pattern))?.[0];
  if (operator === undefined) return undefined;
  return {
    reason: `${toolName} splits a command line at '${operator}', and compares the pattern with each part`,
    help: 'Write a rule for one of the commands.',
  };
}

/** Task runners, whose names for tasks hold colons, and programs that take a host, an image or a revision. */
const BEFORE_COLON_NAME =
  /^(?:(?:npm|bun|deno|mise|turbo|moon|uv) (?:run|run-script|task)|pnpm|yarn|bun|npx|nx|task|just|make|mise|rake|rails|bundle|php|composer|gradle|mvn|lein|docker|podman|curl|wget|scp|rsync|chown|git show) \S/;

/** The plain words before the first colon, where no name with a colon can be meant. */
export function wordsBeforeStrayColon(pattern: string): string | undefined {
  const words = /^[\w./-]+(?=:)|^\w[\w -]*(?=:)/.exec(pattern)?.[0];
  return words === undefined || BEFORE_COLON_NAME.test(words) || /\b(?:localhost|https?)$/.test(words)
    ? undefined
    : words;
}
