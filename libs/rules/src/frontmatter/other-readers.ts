import type { Reference } from '@agentlint/engine';
import { kindOf, type ToolFile } from '@agentlint/harness';
import { headerOf } from '@agentlint/harness/markdown/header';
import { objectionTo, otherSkillReaders, type Objection } from '@agentlint/harness/markdown/skills';
import { findMismatches, type MismatchOf } from '@agentlint/harness/shape';
import { entriesInForce, type Entry } from '@agentlint/syntax';

export interface RefusedType extends Objection {
  readonly mismatch: MismatchOf<'wrong-type'>;
}

function wrongTypeFor({ component }: ToolFile, { key, value }: Entry): MismatchOf<'wrong-type'> | undefined {
  if (value.type === 'null' || !component?.validates?.includes(key)) return undefined;
  return findMismatches(value, component.keys[key] ?? {}, key).find((one) => one.type === 'wrong-type');
}

/** The values for which a tool in use skips a skill that lies outside its own folder. */
export const refusedByOthers: Reference<readonly RefusedType[]> = (context) => {
  const own = kindOf(context.file);
  if (own.role !== 'skill') return [];
  const entries = entriesInForce(headerOf(context.file).fields).filter(
    ({ key, value }) => value.type !== 'string' || (key !== 'name' && key !== 'description'),
  );
  if (entries.length === 0) return [];
  const readers = otherSkillReaders(context.file);
  return entries.flatMap((entry) => {
    if (!readers.some(({ kind }) => wrongTypeFor(kind, entry))) return [];
    const objection = objectionTo('invalid-header-value', context, (kind) => kind !== own && wrongTypeFor(kind, entry));
    const mismatch = objection && wrongTypeFor(objection.kind, entry);
    return mismatch ? { ...objection, mismatch } : [];
  });
};
