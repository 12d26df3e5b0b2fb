import type { SourceFile } from '@agentlint/engine';
import { splitGlobs, stringsOf, valueAt, type StringNode } from '@agentlint/syntax';
import type { PatternFlaw } from '../repository-facts';
import { kindOf } from '../toolbox';

export interface ScopePattern {
  readonly pattern: string;
  /** It may hold several. */
  readonly node: StringNode;
  readonly flaw: PatternFlaw | undefined;
}

/** The patterns that tie a rule or skill to files, as its tool splits them. None where other fields overrule them. */
export function scopePatterns(file: SourceFile): ScopePattern[] {
  const { scoping } = kindOf(file);
  const value = scoping && valueAt(file.data, scoping.key);
  if (!scoping || !value || scoping.applies?.(file.data) === false) return [];
  return stringsOf(value).flatMap((node) =>
    (scoping.keepsCommas ? [node.value.trim()].filter(Boolean) : splitGlobs(node.value)).map((pattern) => ({
      pattern,
      node,
      flaw: scoping.flaws?.find((flaw) => flaw.isIn(pattern)),
    })),
  );
}
