import type { SourceFile } from '@agentlint/engine';
import { stringAt } from '@agentlint/syntax';
import type { Call } from '../model/calls';
import { matchesInTime } from '../permissions/expressions';
import type { Tool } from '../tool';
import { compile, matcherDialectOf, readMatcher } from './matchers';
import { hooksOf, versionLacking, type HookHandler } from './view';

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
  return pattern !== undefined && names.some((one) => matchesInTime(pattern, one));
}

/** Whether a call sets the handler off. `folder` is where the tool was started. */
export function firesOn(file: SourceFile, handler: HookHandler, tool: Tool, call: Call, folder: string): boolean {
  const { events, condition } = hooksOf(file).dialect;
  const { matches, announces } = events.get(handler.event) ?? {};
  if (matches !== 'tool' && announces !== call.action) return false;
  const narrowing =
    condition && !versionLacking(file, condition.key) && stringAt(handler.node, condition.key)?.value.trim();
  const names = announces === 'run' ? [call.subject] : (tool.toolsFor?.(call) ?? []);
  return names.some(
    (name) => matcherSelects(file, handler, name) && (!narrowing || condition.holds(narrowing, name, call, folder)),
  );
}
