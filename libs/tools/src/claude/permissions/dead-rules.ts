import type { Problem, SourceFile } from '@agentlint/engine';
import { kindOf } from '@agentlint/harness';
import { quote } from '@agentlint/syntax';
import { slipIn } from './dead-patterns';
import { rangeOfRule, rewriteRule } from './located';
import { isWildcardTool, MAIN_PARAMETERS, matchesParameter, PATH_RULE_OWNERS } from './rule-syntax';
import { permissionRulesOf, type PermissionRule } from './view';

interface Reason extends Pick<Problem, 'help' | 'severity' | 'fix'> {
  readonly reason: string;
}

export function deadRules(file: SourceFile): Problem[] {
  const rules = permissionRulesOf(file);
  if (rules.length === 0 || kindOf(file).role === 'agent') return [];
  const written = new Set(rules.map(({ list, text }) => `${list} ${text}`));
  return rules.flatMap((rule) => {
    const found: Reason | undefined = rule.flaw
      ? undefined
      : (unreadPath(file, rule, written) ?? skipped(file, rule) ?? slipIn(rule));
    if (!found) return [];
    const { reason, ...rest } = found;
    return { ...rangeOfRule(file, rule), ...rest, message: `${quote(rule.text)} has no effect: ${reason}` };
  });
}

function unreadPath(file: SourceFile, rule: PermissionRule, written: Set<string>): Reason | undefined {
  const { tool, specifier = '*', list } = rule;
  const owner = PATH_RULE_OWNERS.get(tool);
  if (owner === undefined || specifier === '*') return undefined;
  const meant = `${owner}(${specifier})`;
  const reason = `Claude Code checks paths against ${owner} rules, not ${tool} rules`;
  if (written.has(`${list} ${meant}`) || written.has(`${list} ${owner}`)) {
    return { reason, help: `Remove it: the ${owner} rule beside it covers ${tool} too.`, severity: 'info' };
  }
  return { reason, help: `Write ${quote(meant)}.`, fix: rewriteRule(file, rule, tool.length, owner) };
}

function skipped(file: SourceFile, rule: PermissionRule): Reason | undefined {
  const { tool, specifier, list } = rule;
  const inSettings = file.kind === 'claude-settings';
  if (inSettings && list === 'allow' && isWildcardTool(tool)) {
    return { reason: "in 'allow', a wildcard may only follow 'mcp__server__'", help: 'Name each tool or server.' };
  }
  if (specifier === undefined || specifier === '*') return undefined;
  if ((tool === 'Read' || tool === 'Edit') && inSettings && /^\$\{?[A-Z_]{3}/.test(specifier)) {
    const help = "Start the path with '~/' for the home folder, or with '/' for the project's root.";
    return { reason: 'Claude Code expands no variable in a rule', help };
  }
  const main = MAIN_PARAMETERS.get(tool);
  if (main !== undefined && specifier.startsWith(`${main}:`)) {
    const help = tool === 'WebFetch' ? "Write 'WebFetch(domain:…)'." : `Remove '${main}:'.`;
    return { reason: `Claude Code skips a rule that names the input '${main}'`, help };
  }
  if (list === 'allow' && matchesParameter(rule)) {
    return { reason: "only 'deny' and 'ask' rules can test a tool's input", help: `Allow ${quote(tool)} as a whole.` };
  }
  return undefined;
}
