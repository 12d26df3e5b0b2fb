import type { SourceFile } from '@agentlint/engine';
import type { Decision, RulePermission } from '@agentlint/harness/model/types';
import { liftedByPrefix } from '@agentlint/harness/permissions/blanket';
import {
  itemsOf,
  parseStarlark,
  rangeOf,
  stringAt,
  stringsOf,
  valueAt,
  type MapNode,
  type Starlark,
  type StarlarkCall,
} from '@agentlint/syntax';
import { parametersOf } from './functions';

const DECISIONS = new Map<string, Decision>([
  ['allow', 'allow'],
  ['prompt', 'ask'],
  ['forbidden', 'deny'],
  ['deny', 'deny'],
]);

export interface PrefixRule extends RulePermission {
  readonly words: readonly (readonly string[])[];
}

const parsed = ({ text }: SourceFile): Starlark => parseStarlark(text);

export const starlarkOf = (file: SourceFile): Starlark => file.derive(parsed);

/** The arguments by name, with the range of the function's name. */
export function argumentsOf(call: StarlarkCall): MapNode {
  const names = parametersOf(call.name);
  const entries = call.args.map(({ key, value }, at) => ({
    key: key?.text ?? names[at] ?? `argument ${at + 1}`,
    keyRange: rangeOf(key ?? value),
    value,
  }));
  return { type: 'map', ...rangeOf(call), entries };
}

export function wordsOf(args: MapNode): string[][] {
  return itemsOf(valueAt(args, 'pattern')).map((item) => stringsOf(item).map(({ value }) => value));
}

function readRules(file: SourceFile): RulePermission[] {
  return starlarkOf(file).calls.flatMap((call): RulePermission | [] => {
    const args = argumentsOf(call);
    const decision = DECISIONS.get(stringAt(args, 'decision')?.value ?? 'allow');
    const [pattern, host] = [valueAt(args, 'pattern'), stringAt(args, 'host')];
    if (!decision) return [];
    const rule = { type: 'rule', decision, tool: call.name } as const;
    if (call.name === 'network_rule' && host)
      return { ...rule, action: 'fetch', pattern: host.value, text: host.value, ...rangeOf(host) };
    const words = wordsOf(args);
    if (call.name !== 'prefix_rule' || !pattern || words.length === 0) return [];
    const text = words.map((choices) => choices.join('|')).join(' ');
    const rest = words.slice(1).map(([word]) => word);
    const lifted = decision === 'allow' ? words[0]?.map((first) => liftedByPrefix([first, ...rest].join(' '))) : [];
    return { ...rule, action: 'run', pattern: text, words, text, lifts: lifted?.find(Boolean), ...rangeOf(pattern) };
  });
}

/** Where `starlarkOf(file).isPartial`, the file may have more. */
export const rulesIn = (file: SourceFile): readonly RulePermission[] => file.derive(readRules);

export const prefixRulesIn = (file: SourceFile): PrefixRule[] =>
  rulesIn(file).filter((rule): rule is PrefixRule => rule.words !== undefined);

/** The programs that go by their name only from the paths that the file lists. */
export const hostExecutablesIn = (file: SourceFile): string[] =>
  starlarkOf(file).calls.flatMap((call) =>
    call.name === 'host_executable' ? (stringAt(argumentsOf(call), 'name')?.value ?? []) : [],
  );
