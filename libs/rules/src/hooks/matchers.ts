import type { Range } from '@agentlint/syntax';

/** One of the things that a matcher accepts. The range is in the matcher. */
export interface Alternative extends Range {
  readonly text: string;
}

export const matchesAll = (matcher: string): boolean => ['', '*', '.*'].includes(matcher.trim());

/** Claude Code compares these name by name, and takes anything else for a regular expression. */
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
