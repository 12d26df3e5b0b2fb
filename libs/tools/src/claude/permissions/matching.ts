// How Claude Code 2.1.358 compares one rule with one call. Of the rules that match, deny wins over ask, and ask over allow.
import { matchesWildcards, withBareForm } from '@agentlint/harness/permissions/wildcards';
import { lazy } from '@agentlint/syntax';
import type { Ignore } from 'ignore';
import type { RuleList } from './rule-syntax';

const ignore = lazy(() => require('ignore') as typeof import('ignore'));

/** Stands for a `*` that is no wildcard. */
const PLAIN_STAR = '\uE000';

/** A shell rule as patterns for `matchesWildcards`. */
export function commandPatterns(specifier: string): string[] {
  const pattern = specifier.replace(/[ \t]+/g, ' ');
  if (pattern.endsWith(':*')) return withBareForm(`${pattern.slice(0, -2).replaceAll('*', PLAIN_STAR)} *`);
  const wild = pattern.trim().replaceAll('\\*', PLAIN_STAR);
  return wild.indexOf('*') === wild.length - 1 ? withBareForm(wild) : [wild];
}

export const isExact = (specifier: string): boolean => !commandPatterns(specifier)[0]?.includes('*');

/** `command` is one simple command. Splitting a line and taking off wrappers such as `timeout` is left to the caller. */
export function matchesCommand(specifier: string, command: string): boolean {
  const text = command
    .trim()
    .replace(/[ \t]+/g, ' ')
    .replaceAll('*', PLAIN_STAR);
  return commandPatterns(specifier).some((pattern) => matchesWildcards(pattern, text));
}

/** `//` for the system's root, `~/` for the home folder, and nothing for the project. */
export const rootOf = (path: string): string => /^(?:\/\/|~\/)/.exec(path)?.[0] ?? '';

/** A path rule as a line of a gitignore file in its root. */
export function gitignoreLine(specifier: string, list: RuleList): string {
  const root = rootOf(specifier);
  const line = (root ? specifier.slice(root.length - 1) : specifier.replace(/^\.\//, '')).replace(/\/{2,}/g, '/');
  if (!line.endsWith('/**') || line === '/**') return line;
  // `src/**` restricts a folder of that name at any depth, and allows only the one at the top.
  const folder = line.slice(0, -3);
  return list === 'allow' && !folder.includes('/') ? `/${folder}` : folder;
}

const MOST_KEPT = 2000;
const compiled = new Map<string, Ignore>();

/**
 * `path` starts from the folder that holds `.claude`, or with `//` or `~/`. Letter case does not count. A rule that
 * starts with `!` matches nothing here; in its list it takes back what the rules before it match.
 */
export function matchesPath(specifier: string, path: string, list: RuleList): boolean {
  const root = rootOf(path);
  const relative = path.slice(root.length);
  if (root !== rootOf(specifier) || !ignore().isPathValid(relative)) return false;
  const line = gitignoreLine(specifier, list);
  if (compiled.size >= MOST_KEPT) compiled.clear();
  const matcher = compiled.get(line) ?? ignore()().add(line);
  compiled.set(line, matcher);
  return matcher.ignores(relative);
}

/** Whether a list matches, with its rules that start with `!`. */
export function matchesPaths(specifiers: readonly string[], path: string, list: RuleList): boolean {
  const root = rootOf(path);
  const lines = specifiers.flatMap((one) => {
    const specifier = one.replace(/^!/, '');
    return rootOf(specifier) === root ? (specifier === one ? '' : '!') + gitignoreLine(specifier, list) : [];
  });
  const relative = path.slice(root.length);
  return ignore().isPathValid(relative) && ignore()().add(lines).ignores(relative);
}

export function matchesHost(specifier: string, host: string): boolean {
  return matchesWildcards(specifier.toLowerCase(), `domain:${host.toLowerCase()}`);
}

/** `mcp__server` stands for all of that server's tools. */
export function matchesTool(ruleTool: string, tool: string): boolean {
  const isServer = ruleTool.startsWith('mcp__') && !ruleTool.includes('__', 'mcp__'.length);
  return matchesWildcards(ruleTool, tool) || (isServer && tool.startsWith(`${ruleTool}__`));
}
