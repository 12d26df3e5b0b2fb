import type { FileKind, Options, References, Rule } from '@agentlint/engine';
import type { KindId, ToolFile } from './tool';
import { isHarnessKind, type HarnessKind } from './toolbox';

/** Chooses a rule's kinds by what they have, so that a new tool gets the rule without being named. */
export type KindSelector = (kind: FileKind) => boolean;

/** A rule before the registry is known. */
export type HarnessRule<R extends References = References, O extends Options = Options> = Omit<Rule<R, O>, 'kinds'> & {
  readonly kinds: KindSelector | readonly (KindId | (string & {}))[] | 'all';
};

export function defineRule<R extends References = Record<never, never>, O extends Options = Record<never, never>>(
  rule: HarnessRule<R, O>,
): HarnessRule {
  return rule as unknown as HarnessRule;
}

export function kindsWhere(test: (kind: HarnessKind) => boolean): KindSelector {
  return (kind) => isHarnessKind(kind) && test(kind);
}

/** The kinds that have this part, such as `mcp`. */
export function kindsWith(part: keyof ToolFile): KindSelector {
  return kindsWhere((kind) => kind[part] !== undefined);
}

/** The rule as the engine runs it. */
export function withKinds(rule: HarnessRule, all: readonly FileKind[]): Rule {
  const { kinds } = rule;
  return { ...rule, kinds: typeof kinds === 'function' ? all.filter(kinds).map(({ id }) => id) : kinds };
}
