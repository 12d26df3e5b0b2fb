import { isWithin } from '@agentlint/engine';
import { compile } from '@agentlint/harness/hooks/matchers';
import type { Attempt, Ruling } from '@agentlint/harness/model/calls';
import { matchesInTime } from '@agentlint/harness/permissions/expressions';
import { byRule, modeAmong, modesAmong, rulesAmong, unknown, type Rule } from '@agentlint/harness/permissions/rulings';
import { matchesPrefix, matchesTool } from './matching';
import { pathOfPolicy } from './policies';
import { PRIORITIES, SHELL } from './view';

/** What the highest rule says of one use of one tool. */
export type Ranker = (tool: string, args: Readonly<Record<string, string>>) => Ruling;

interface Ranked extends Rule {
  readonly reason?: string;
}

const ADMIN_TIER = 1000;
const LEFT_OUT = 'this list names what may run, and it denies the rest';

export function rankerOf({ folder, permissions }: Attempt): Ranker {
  const mode =
    modeAmong(permissions, 'general.defaultApprovalMode')?.text.replace('auto_edit', 'autoEdit') ?? 'default';
  const ofAdmin = modesAmong(permissions, 'adminPolicyPaths').flatMap(({ text }) => pathOfPolicy(folder, text) ?? []);
  const isPolicy = ({ file }: Rule): boolean => file.endsWith('.toml');
  const rankOf = (rule: Rule): number =>
    (rule.priority ?? 0) + (isPolicy(rule) && ofAdmin.some((path) => isWithin(rule.file, path)) ? ADMIN_TIER : 0);
  const written = rulesAmong(permissions).filter(
    ({ agent, modes }) => !agent && (!modes?.length || modes.includes(mode)),
  );
  const [policies, lists] = [written.filter(isPolicy), written.filter((rule) => !isPolicy(rule))];
  // Of two with one priority the earlier wins, and policies are loaded first.
  const rules: Ranked[] = [...policies, ...lists, ...impliedBy(lists)].sort((a, b) => rankOf(b) - rankOf(a));
  return (tool, args) => {
    const json = `{${Object.entries(args)
      .map(([key, value]) => `\0"${key}":${JSON.stringify(value)}\0`)
      .join()}}`;
    const rule = rules.find((one) => matchesTool(one.tool, tool) && fits(one, args.command, json));
    return rule?.isOpaque ? unknown('this rule has a condition that no file shows', rule) : byRule(rule, rule?.reason);
  };
}

function fits({ pattern, argsPattern, tool }: Rule, command: string | undefined, json: string): boolean {
  if (pattern !== undefined && tool === SHELL) return matchesPrefix(pattern, command ?? '');
  if (argsPattern === undefined) return true;
  // RE2 is as limited as Rust's expressions are, and a rule that it refuses is skipped.
  const expression = compile(argsPattern, true);
  return expression !== undefined && matchesInTime(expression, json);
}

/** A command in `tools.allowed` denies every other command, and `tools.core` every other tool. */
function impliedBy(lists: readonly Rule[]): Ranked[] {
  const narrowing = lists.find(
    ({ tool, pattern, priority }) => priority === PRIORITIES.allowed && tool === SHELL && pattern !== undefined,
  );
  const core = lists.find(({ priority }) => priority === PRIORITIES.core);
  const denying = (rule: Rule | undefined, tool: string): Ranked[] =>
    rule
      ? [{ ...rule, tool, pattern: undefined, decision: 'deny', priority: (rule.priority ?? 0) - 10, reason: LEFT_OUT }]
      : [];
  return [...denying(narrowing, SHELL), ...denying(core, '*')];
}
