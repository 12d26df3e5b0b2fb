import type { SourceFile } from '@agentlint/engine';
import { entriesOf, entryOf, stringAt, valueAt, type Node } from '@agentlint/syntax';
import { outcomeOf, type Consequence, type Outcome } from '../fact';
import { lossAt, type Loss } from '../model/loss';
import { findMismatches } from '../shape';
import { bareGroupOutcome, invalidHookOutcome, invalidTableOutcome, isGuard } from './consequence';
import { NUMBER_FORMS } from './dialects';
import { readMatcher } from './matchers';
import { hooksOf, versionLacking, wrapsEvents, type HookGroup, type HookHandler, type Misplaced } from './view';

const NEVER_RUNS: Consequence = { cost: 'entry-dropped' };

export const isEmpty = (node: Node): boolean =>
  node.type === 'null' || (node.type === 'list' && node.items.length === 0);

/** The hooks that the tool refuses or never runs, and what goes with them. */
export function hookLosses(file: SourceFile): Loss[] {
  const { dialect, tables, events, groups, handlers, misplaced } = hooksOf(file);
  const isKnown = ({ event }: { event: string }): boolean => dialect.events.has(event) && !versionLacking(file, event);
  return [
    ...wrapperLosses(file),
    ...tables.flatMap(({ node }) => lossAt(node, tableCost(file, node))),
    ...events
      .filter(({ entry }) => !isKnown({ event: entry.key }))
      .flatMap(({ entry }) => lossAt(entry.value, outcomeOf(file, 'unknown-hook-event') ?? NEVER_RUNS)),
    ...misplaced.filter(isKnown).flatMap((one) => lossAt(one.node, misplacedOutcome(file, one))),
    ...groups.filter(isKnown).flatMap((group) => lossAt(group.node, groupCost(file, group))),
    ...handlers.filter(isKnown).flatMap((handler) => lossAt(handler.node, handlerCost(file, handler))),
  ];
}

function wrapperLosses(file: SourceFile): Loss[] {
  const { data } = file;
  const { shape, version } = hooksOf(file).dialect.ownFile ?? {};
  if (!data || !shape) return [];
  const written = valueAt(data, 'version');
  const isOtherVersion = version !== undefined && written && !('value' in written && written.value === version);
  const isInvalid = isOtherVersion || findMismatches(data, { map: shape }).length > 0;
  return isInvalid ? lossAt(data, invalidTableOutcome(file, false)) : [];
}

function tableCost(file: SourceFile, node: Node): Consequence | undefined {
  if (node.type !== 'map') return invalidTableOutcome(file, node.type === 'list' && !isEmpty(node));
  const hidesGuard = wrapsEvents(node) && entriesOf(valueAt(node, 'hooks')).some(({ key }) => isGuard(file, key));
  return hidesGuard ? outcomeOf(file, 'invalid-guard-hook') : undefined;
}

export function misplacedOutcome(file: SourceFile, { event, node, expected }: Misplaced): Outcome {
  if (expected === 'list') return invalidTableOutcome(file, isGuard(file, event) && !isEmpty(node));
  return expected === 'group' && node.type === 'map' ? bareGroupOutcome(file, event) : invalidHookOutcome(file, event);
}

function groupCost(file: SourceFile, { node, event, isHandler }: HookGroup): Consequence | undefined {
  const faults = isHandler ? [] : findMismatches(node, { map: hooksOf(file).dialect.group }).map(({ type }) => type);
  if (faults.includes('wrong-type')) return invalidHookOutcome(file, event);
  if (faults.includes('missing-key')) return bareGroupOutcome(file, event);
  const matcher = stringAt(node, 'matcher')?.value;
  const isInvalid = matcher !== undefined && readMatcher(file, event, matcher).type === 'invalid';
  return isInvalid ? (outcomeOf(file, 'invalid-matcher') ?? NEVER_RUNS) : undefined;
}

function handlerCost(file: SourceFile, { node, event, type = '' }: HookHandler): Consequence | undefined {
  const { handlers, events, numbers = {}, commandKeys = [], otherCommandKeys = [] } = hooksOf(file).dialect;
  const shape = versionLacking(file, type) ? undefined : handlers.get(type);
  const lacks = (key: string): boolean =>
    !(commandKeys.includes(key) ? [...commandKeys, ...otherCommandKeys] : [key]).some((one) => entryOf(node, one));
  const hasBadNumber = Object.entries(numbers).some(([key, form]) => {
    const number = valueAt(node, key);
    return number?.type === 'number' && !NUMBER_FORMS[form].fits(number.value);
  });
  if (!shape || shape.required?.some(lacks) || hasBadNumber) return invalidHookOutcome(file, event);
  const facts = events.get(event);
  const mistyped = findMismatches(node, { map: shape })
    .filter((one) => one.type === 'wrong-type' || one.type === 'unknown-value')
    .map(({ path }) => /^\w*/.exec(path)?.[0] ?? '')
    .filter((key) => !versionLacking(file, key) && !(key === 'matcher' && facts?.matches === 'nothing'));
  if (mistyped.some((key) => shape.required?.includes(key))) return invalidHookOutcome(file, event);
  if (mistyped.length > 0) return outcomeOf(file, 'mistyped-hook-field') ?? invalidHookOutcome(file, event);
  return facts?.types?.includes(type) === false ? NEVER_RUNS : undefined;
}
