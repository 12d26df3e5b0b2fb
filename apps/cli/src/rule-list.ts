import {
  areaOf,
  buildReport,
  builtInRules,
  findWorkspace,
  openSession,
  withPaths,
  type RuleInfo,
} from '@agentlint/api';
import { displayFrom, printFailures, type Io } from './io';
import { table } from './table';

/** The built-in rules, then the workspace's own. A config that keeps some from loading fails the run, not the list. */
export function rulesInForce(io: Io): RuleInfo[] {
  const root = findWorkspace(io.cwd);
  const session = openSession({ root });
  const met = [...session.discoverByPlace().failures, ...session.ruleFailures];
  const { failures } = buildReport(withPaths({ failures: met }, displayFrom(io, root)));
  printFailures(io, failures);
  if (failures) io.exitCode = 2;
  return [...builtInRules(), ...session.customRules];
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
