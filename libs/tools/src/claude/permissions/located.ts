import type { Fix, SourceFile } from '@agentlint/engine';
import type { PermissionRule } from './view';
import { rangeInString, rangeOf, type Range } from '@agentlint/syntax';
import { replaceInString } from '@agentlint/harness/checks/json-edits';

export function rangeOfRule(file: SourceFile, { node, inner }: PermissionRule): Range {
  return file.syntax === 'markdown' ? rangeInString(file.text, node, inner) : rangeOf(node);
}

/**
 * Rewrites the first `length` characters of a rule. An allow rule that starts to work widens what the agent may do,
 * so a person has to accept that fix.
 */
export function rewriteRule(file: SourceFile, rule: PermissionRule, length: number, text: string): Fix | undefined {
  const { start } = rule.inner;
  const fix = replaceInString(file, rule.node, { start, end: start + length }, text);
  return fix && rule.list === 'allow' ? { ...fix, only: 'manual' } : fix;
}
