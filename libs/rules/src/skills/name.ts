import type { SourceFile } from '@agentlint/engine';
import { headerOf } from '@agentlint/harness/markdown/header';
import { SKILL_LIMITS } from '@agentlint/harness/markdown/skills';
import { stringAt, type StringNode } from '@agentlint/syntax';

export function nameIn(file: SourceFile): StringNode | undefined {
  const name = stringAt(headerOf(file).fields, 'name');
  return name?.value.trim() ? name : undefined;
}

/** How a name breaks the Agent Skills format, the gravest way first. */
export function faultOfName(file: SourceFile): 'name-length' | 'name-characters' | 'name-style' | undefined {
  const name = nameIn(file)?.value.normalize('NFKC');
  if (name === undefined) return undefined;
  if ([...name].length > SKILL_LIMITS.name) return 'name-length';
  if (/[/:.]/.test(name)) return 'name-characters';
  return /[^\p{L}\p{N}-]|^-|-$|--/u.test(name) || name !== name.toLowerCase() ? 'name-style' : undefined;
}
