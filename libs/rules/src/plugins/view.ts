import type { Problem, RuleContext, SourceFile } from '@agentlint/engine';
import { current, versionOf } from '@agentlint/harness';
import { problemOf, withoutEchoes } from '@agentlint/harness/checks/mismatches';
import { formatOf, outcomeAt } from '@agentlint/harness/plugins/objections';
import { findMismatches, type Mismatch, type MismatchOf } from '@agentlint/harness/shape';

type Context = Pick<RuleContext, 'file' | 'config' | 'report'>;

export function mismatchesOf<Type extends Mismatch['type']>(file: SourceFile, type: Type): MismatchOf<Type>[] {
  return file.derive(allMismatches).filter((one): one is MismatchOf<Type> => one.type === type);
}

function allMismatches(file: SourceFile): Mismatch[] {
  const format = formatOf(file);
  const shape = current(format.shape, versionOf(file));
  if (shape.map && file.data?.type !== 'map') return [];
  const wrapper = format.wrapperOf?.(file);
  return withoutEchoes(findMismatches(wrapper?.value ?? file.data, shape, wrapper?.key));
}

export function reportRefused(context: Context, mismatch: Mismatch, changes?: Partial<Problem>): void {
  const { effect, severity } = outcomeAt(context.file, mismatch.path);
  const problem = problemOf(context, mismatch, { effect });
  if (problem) context.report({ ...problem, severity, ...changes });
}
