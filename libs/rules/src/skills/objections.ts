import type { Reference, SourceFile } from '@agentlint/engine';
import { toolName, type ToolId } from '@agentlint/harness';
import { isInsideSkill } from '@agentlint/harness/layout/near-miss';
import { objectionTo, type Objection, type SkillFault } from '@agentlint/harness/markdown/skills';

/** Undefined where the skill is free of the fault. `objection` is absent where no tool in use minds. */
export type Verdict = { readonly objection?: Objection } | undefined;

/** Asks which tools are in use only for a skill that has the fault. */
export function verdictOn(
  fault: SkillFault,
  has: (file: SourceFile) => boolean,
  excuses?: (file: SourceFile) => ToolId | undefined,
): Reference<Verdict> {
  return (context) => {
    if (!has(context.file) || context.resolve(isInsideSkill)) return undefined;
    return { objection: objectionTo(fault, context, excuses?.(context.file)) };
  };
}

export function effectOf({ tool, skips }: Objection): string {
  return `${toolName(tool)} ${skips ? 'skips' : 'may skip'} it`;
}
