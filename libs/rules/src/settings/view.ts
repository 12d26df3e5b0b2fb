import type { Problem, RuleContext, SourceFile } from '@agentlint/engine';
import { describe, toolNameOf } from '@agentlint/harness';
import { problemOf } from '@agentlint/harness/checks/mismatches';
import { allMismatches, costOf, type Remarked } from '@agentlint/harness/settings/mismatches';
import type { Mismatch, MismatchOf } from '@agentlint/harness/shape';
import { quote, rangeOf } from '@agentlint/syntax';

export { formatOf, remarksIn } from '@agentlint/harness/settings/mismatches';

type Context = Pick<RuleContext, 'file' | 'config' | 'report'>;

export function mismatchesOf<Type extends Mismatch['type']>(file: SourceFile, type: Type): MismatchOf<Type>[] {
  return file.derive(allMismatches).filter((one): one is MismatchOf<Type> => one.type === type);
}

/** Reports a value that does not fit, as gravely as the tool takes it. */
export function reportBadValue(context: Context, mismatch: Mismatch, changes?: Partial<Problem>): void {
  const cost = costOf(context.file, mismatch);
  if (!cost) return;
  const { severity, effect } = describe(cost, toolNameOf(context.file), 'setting');
  const problem = problemOf(context, mismatch, { effect, manual: mayGrant(mismatch.path) });
  if (problem) context.report({ ...problem, severity: severity === 'error' ? undefined : severity, ...changes });
}

export function moveToTop({ syntax }: SourceFile): string {
  return `Move it to the top level${syntax === 'toml' ? ', above the first table' : ''}.`;
}

const GRANTING =
  /allow|permission|approv|sandbox|trust|network|tools|mcp|skip|plugin|market|helper|AllHooks|web_?search|director/i;

/** Whether putting this setting into effect could let the agent do more, which `--fix` must leave to a person. */
export function mayGrant(path: string): boolean {
  return GRANTING.test(path);
}

export function problemOfRemark({ remark, path, entry }: Remarked): Problem {
  const { value, fact, help } = remark;
  return typeof value === 'string'
    ? { ...rangeOf(entry.value), message: `${quote(value)} as ${quote(path)} ${fact}`, help }
    : { ...entry.keyRange, message: `${quote(path)} ${fact}`, help };
}
