import type { Range } from '@agentlint/syntax';

/** Why a name in a matcher matches nothing. */
export interface Doubt {
  readonly fact: string;
  readonly help: string;
  readonly meant?: string;
  /** It is a mistake whatever stands beside it, and `meant` is safe to put in its place. */
  readonly certain?: boolean;
}

/** How a tool reads a matcher, where that is not as a JavaScript regular expression over names unknown to us. */
export interface MatcherDialect {
  /** A list of names is compared name by name. */
  readonly comparesWholeNames?: true;
  /** Its expressions take flags, as in `(?i)`. */
  readonly inlineFlags?: true;
  /** Starts the name of a server's tool, where that would otherwise look like a question about input. */
  readonly serverToolPrefix?: string;
  /** The names that make `Name(…)` a question about a tool's input. By default, those of all other dialects. */
  readonly toolNames?: readonly string[];
  /** Says how to test a tool's input, where there is a better way than in the script. */
  readonly inputHelp?: string;
  /** What it calls the shell, where its other tools are not known. */
  readonly shellTool?: string;
  /** `exact` says that the name is compared whole; in a regular expression, a part of a name matches too. */
  doubtAbout?(name: string, matches: 'tool' | readonly string[], exact: boolean): Doubt | undefined;
}

/** One of the things that a matcher accepts. The range is in the matcher. */
export interface Alternative extends Range {
  readonly text: string;
}

export const matchesAll = (matcher: string): boolean => ['', '*', '.*'].includes(matcher.trim());

/** Names with `|` or `,` between them, and nothing of a regular expression. */
export const isNameList = (matcher: string): boolean => /^[\w ,|-]+$/.test(matcher);

export function namesIn(matcher: string): Alternative[] {
  return [...matcher.matchAll(/[\w-]+/g)].map(({ 0: text, index }) => ({
    text,
    start: index,
    end: index + text.length,
  }));
}

/** The top-level branches of a regular expression, without anchors or a group around them all. */
export function branchesIn(pattern: string): Alternative[] {
  const wrapper = /^(\^?\((?:\?:)?)[^()]*\)\$?$/.exec(pattern)?.[1];
  const last = wrapper ? pattern.lastIndexOf(')') : pattern.length;
  const branches: Alternative[] = [];
  let [from, depth] = [wrapper?.length ?? 0, 0];
  for (let at = from; at <= last; at++) {
    const character = pattern[at];
    if (at === last || (character === '|' && depth === 0)) {
      const start = pattern[from] === '^' ? from + 1 : from;
      const end = at > start && pattern[at - 1] === '$' ? at - 1 : at;
      branches.push({ text: pattern.slice(start, end), start, end });
      from = at + 1;
    } else if (character === '\\' && at + 1 < last) at++;
    else if (character === '(' || character === '[') depth++;
    else if (character === ')' || character === ']') depth--;
  }
  return branches;
}

/** Compiles the pattern and never runs it: a user's expression may take exponential time. */
export function isValidPattern(pattern: string): boolean {
  try {
    return new RegExp(pattern) instanceof RegExp;
  } catch {
    return false;
  }
}

/** Whether a branch asks about a tool's input, as `Bash(git *)`, `Edit:*.ts` and `\.py` do. No tool's name can match. */
export function asksAboutInput(branch: string, tools: readonly string[]): boolean {
  const [, tool, inner] = /^([A-Za-z_]+)\((.+)\)$/.exec(branch) ?? [];
  if (tool === undefined || inner === undefined) return !branch.includes('?') && /^[^[(]*(?::|\/|\\\.)/.test(branch);
  if (!tools.includes(tool)) return false;
  return !inner.split('|').some((option) => {
    const word = /^\w*/.exec(option)?.[0] ?? '';
    return word ? tools.some((name) => name.includes(tool + word)) : /^(?:$|\.[*+?]$|[?[\\])/.test(option);
  });
}
