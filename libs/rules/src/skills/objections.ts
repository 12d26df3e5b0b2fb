import type { Reference, SourceFile } from '@agentlint/engine';
import type { Fault } from '@agentlint/harness';
import { isInsideSkill } from '@agentlint/harness/layout/excuses';
import type { Component } from '@agentlint/harness/markdown/component';
import { objectionTo, type Objection } from '@agentlint/harness/markdown/skills';

/** Undefined where the skill is free of the fault. `objection` is absent where no tool in use minds. */
export type FoundFault = { readonly objection?: Objection } | undefined;

/** Asks which tools are in use only for a skill that has the fault. */
export function findFault(
  fault: Fault,
  has: (file: SourceFile) => boolean,
  minds: (file: SourceFile, component: Component | undefined) => unknown = () => true,
): Reference<FoundFault> {
  return (context) => {
    const { file, resolve } = context;
    if (!has(file) || resolve(isInsideSkill)) return undefined;
    return { objection: objectionTo(fault, context, ({ component }) => minds(file, component)) };
  };
}
