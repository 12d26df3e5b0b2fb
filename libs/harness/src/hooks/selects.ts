import { runInNewContext } from 'node:vm';
import type { SourceFile } from '@agentlint/engine';
import { stringAt } from '@agentlint/syntax';
import { compile, matcherDialectOf, readMatcher } from './matchers';
import type { HookHandler } from './view';

const MOST_MILLISECONDS = 1000;

/**
 * Whether a handler's matcher selects a tool, or whatever else its event compares. Throws for an expression that takes
 * too long, so it is not for rules.
 */
export function matcherSelects(file: SourceFile, { event, group }: HookHandler, name: string): boolean {
  const matcher = stringAt(group, 'matcher')?.value;
  if (matcher === undefined) return true;
  const reading = readMatcher(file, event, matcher);
  const { aliases = {}, patternsSeeAlias, anchored, trims, rust } = matcherDialectOf(file, event);
  const others = (Object.hasOwn(aliases, name) && aliases[name]) || [];
  if (reading.type === 'names') return reading.alternatives.some(({ text }) => text === name || others.includes(text));
  if (reading.type !== 'pattern') return reading.type === 'all';
  const source = trims ? matcher.trim() : matcher;
  const pattern = compile(anchored ? `^(?:${source})$` : source, rust);
  const names = patternsSeeAlias ? [others[0] ?? name] : [name, ...others];
  return (
    runInNewContext('names.some((one) => pattern.test(one))', { names, pattern }, { timeout: MOST_MILLISECONDS }) ===
    true
  );
}
