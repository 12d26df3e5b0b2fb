import { areaOf, compareText, didYouMean, InputError, loadRules, namesOf, type RuleInfo } from '@agentlint/api';
import type { Io } from './io';
import { table } from './table';

export function sortedRules(io: Io): RuleInfo[] {
  return loadRules(io.cwd).toSorted((a, b) => compareText(a.id, b.id));
}

export function unknownRule(name: string, rules: readonly RuleInfo[]): InputError {
  const hint = didYouMean(name, namesOf(rules)) ?? "'agentlint rules' lists them.";
  return new InputError({ message: `There is no rule '${name}'. ${hint}` });
}

/** A rule's facts for JSON, without its code. */
export function ruleFacts(rule: RuleInfo): object {
  const { id, alias, severity, strict = severity, fixable = false, description, kinds, source, options } = rule;
  return { id, area: areaOf(rule), alias, severity, strict, fixable, description, kinds, source, options };
}

export function ruleTable(rules: readonly RuleInfo[]): string {
  return table([
    ['RULE', 'RECOMMENDED', 'STRICT', 'FIX', 'FINDS'],
    ...rules.map(({ id, alias, severity, strict = severity, fixable, description }) => [
      alias ? `${id} (${alias})` : id,
      severity,
      strict,
      fixable ? 'yes' : '',
      description,
    ]),
  ]);
}
