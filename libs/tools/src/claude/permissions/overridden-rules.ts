import type { Problem, SourceFile } from '@agentlint/engine';
import { MOST_RIVALS } from '@agentlint/harness/permissions/checks';
import { coversWildcards } from '@agentlint/harness/permissions/wildcards';
import { quote } from '@agentlint/syntax';
import { slipIn } from './dead-patterns';
import { rangeOfRule } from './located';
import { commandPatterns, gitignoreLine, isExact, matchesHost, matchesPath, matchesTool, rootOf } from './matching';
import { SHELL_TOOLS } from './rule-syntax';
import { permissionRulesOf, type PermissionRule } from './view';

type Parts = Pick<PermissionRule, 'list' | 'tool' | 'specifier'>;
type Compared<Rule extends Parts = Parts> = Rule & { readonly commands?: readonly string[] };

/** A name that only a wildcard matches. */
const ANY_NAME = '\uE001';

export function overriddenRules(file: SourceFile): Problem[] {
  if (file.kind !== 'claude-settings') return [];
  const rules = permissionRulesOf(file)
    .filter(({ flaw }) => !flaw)
    .map(compared);
  const excepted = new Set(rules.filter(({ specifier }) => specifier?.startsWith('!')).map(({ tool }) => tool));
  const rivals = [...rules.filter(({ list }) => list === 'deny'), ...rules.filter(({ list }) => list === 'ask')]
    .filter(({ tool, specifier }) => specifier === undefined || !excepted.has(tool))
    .slice(0, MOST_RIVALS);
  return rules.flatMap((rule) => {
    if (rule.list === 'deny') return [];
    const winner = rivals.find((rival) => rival.list !== rule.list && covers(rival, rule) && !overtakes(rule, rival));
    if (!winner || slipIn(rule)) return [];
    return {
      ...rangeOfRule(file, rule),
      message: `${quote(rule.text)} never applies: Claude Code checks '${winner.list}' first, and ${quote(winner.text)} is there`,
      help: `Narrow the ${winner.list} rule, or remove this one.`,
    };
  });
}

/** An ask for one exact command comes before a deny with a wildcard. */
const overtakes = ({ list, tool, specifier = '*' }: Parts, { list: other, specifier: wide = '*' }: Parts): boolean =>
  list === 'ask' && other === 'deny' && tool === 'Bash' && isExact(specifier) && wide !== '*' && !isExact(wide);

export function compared<Rule extends Parts>(rule: Rule): Compared<Rule> {
  return SHELL_TOOLS.includes(rule.tool) ? { commands: commandPatterns(rule.specifier ?? '*'), ...rule } : rule;
}

/** Whether `outer` surely matches every call that `inner` does. */
export function covers(outer: Compared, inner: Compared): boolean {
  const { specifier: wide = '*' } = outer;
  const { specifier: narrow = '*', tool } = inner;
  if (wide === '*') return matchesTool(outer.tool, tool);
  if (outer.tool !== tool || narrow === '*') return false;
  if (wide === narrow) return true;
  if (outer.commands && inner.commands) return coversWildcards(outer.commands, inner.commands);
  if (tool === 'WebFetch') return /^domain:\*(?:\.|$)/.test(wide) && matchesHost(wide, narrow.slice('domain:'.length));
  if ((tool !== 'Read' && tool !== 'Edit') || /[?[]/.test(wide)) return false;
  return samplesOf(narrow, inner).every((path) => matchesPath(wide, path, outer.list));
}

/** Paths that stand for all which a rule matches: each `**` as no folder, and as several. */
function samplesOf(specifier: string, { list }: Parts): string[] {
  const line = gitignoreLine(specifier, list);
  const anchored = line.slice(0, -1).includes('/') ? line.replace(/^\//, '') : `**/${line}`;
  const isFolder = /\/(?:\*\*)?$/.test(specifier);
  const pattern = isFolder ? `${anchored.replace(/\/$/, '')}/*` : anchored;
  return ['', '*/*/*/'].map(
    (folders) => rootOf(specifier) + pattern.replaceAll('**/', folders).replace(/\*+/g, ANY_NAME),
  );
}
