import type { SourceFile } from '@agentlint/engine';
import type { Range } from '@agentlint/syntax';
import { current, type Fact } from '../fact';
import { versionOf } from '../versions';
import { hooksOf } from './view';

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
  /** The matchers that select everything. By default the empty one and `*`. */
  readonly wildcards?: readonly string[];
  /** Matches the matchers that are a list of whole names, with `|` or `,` between them. */
  readonly nameList?: Fact<RegExp>;
  /** The whole matcher is one name. */
  readonly literal?: true;
  /** An expression must match the whole name. */
  readonly anchored?: true;
  /** Space around the matcher does not count. */
  readonly trims?: true;
  /** Its expressions are Rust's: they take flags, as in `(?i)`, and have no look-around or back-references. */
  readonly rust?: true;
  /** Further names by which a matcher selects a tool. */
  readonly aliases?: Readonly<Record<string, readonly string[]>>;
  /** An expression is compared with a tool's first alias in place of its name. */
  readonly patternsSeeAlias?: true;
  /** Starts the name of a server's tool, where that would otherwise look like a question about input. */
  readonly serverToolPrefix?: string;
  /** The names that make `Name(…)` a question about a tool's input. By default, those of all other dialects. */
  readonly toolNames?: readonly string[];
  /** Says how to test a tool's input, where there is a better way than in the script. */
  readonly inputHelp?: string;
  /** Names that are no tools of its, each with its own word for the same, if it has one. */
  readonly foreignTools?: Readonly<Record<string, string | undefined>>;
  /** `exact` says that the name is compared whole; in a regular expression, a part of a name matches too. */
  doubtAbout?(name: string, exact: boolean): Doubt | undefined;
}

/** One of the things that a matcher accepts. The range is in the matcher. */
export interface Alternative extends Range {
  readonly text: string;
}

/** How a tool reads one matcher. */
export type Reading =
  | { readonly type: 'all' | 'invalid' }
  /** `names` are compared whole. The alternatives of a `pattern` are its branches. */
  | { readonly type: 'names' | 'pattern'; readonly alternatives: readonly Alternative[] };

/** Whether its author meant it to select everything. */
export const matchesAll = (matcher: string): boolean => ['', '*', '.*'].includes(matcher.trim());

export function matcherDialectOf(file: SourceFile, event: string): MatcherDialect {
  const { events, matchers } = hooksOf(file).dialect;
  return events.get(event)?.matchers ?? matchers ?? {};
}

export function readMatcher(file: SourceFile, event: string, matcher: string): Reading {
  const { wildcards = ['', '*'], nameList, literal, trims, rust } = matcherDialectOf(file, event);
  const text = trims ? matcher.trim() : matcher;
  const ignored = hooksOf(file).dialect.events.get(event)?.matches === 'nothing';
  if (ignored || wildcards.includes(text)) return { type: 'all' };
  const from = matcher.indexOf(text);
  const placed = (one: Alternative): Alternative => ({ text: one.text, start: one.start + from, end: one.end + from });
  if (literal) return { type: 'names', alternatives: [placed({ text, start: 0, end: text.length })] };
  if (nameList && current(nameList, versionOf(file)).test(text)) {
    return { type: 'names', alternatives: namesIn(text).map(placed) };
  }
  return compile(text, rust) ? { type: 'pattern', alternatives: branchesIn(text).map(placed) } : { type: 'invalid' };
}

function namesIn(list: string): Alternative[] {
  return [...list.matchAll(/[^|, ]+(?: +[^|, ]+)*/g)].map(({ 0: text, index }) => ({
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

/** Undefined where the pattern is not valid. No rule runs the result: a user's expression may take exponential time. */
export function compile(pattern: string, rust: boolean | undefined): RegExp | undefined {
  if (rust && /\(\?<?[=!]|\\[1-9]/.test(pattern)) return undefined;
  const source = rust ? pattern.replace(/\(\?[a-zU-]+\)|(?<=\(\?)(?:[a-zU-]+(?=:)|P(?=<))/g, '') : pattern;
  try {
    return new RegExp(source, rust && /\(\?[a-zU]*i/.test(pattern) ? 'i' : '');
  } catch {
    return undefined;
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
