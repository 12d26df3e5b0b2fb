import { giveKindsWhere, type FileKind, type Options, type References, type Rule } from '@agentlint/engine';
import type { KindId, Tool, ToolFile } from './tool';
import { isHarnessKind, type HarnessKind } from './toolbox';

/** Chooses a rule's kinds by what they have, so that a new tool gets the rule without being named. */
export type KindSelector = (kind: FileKind) => boolean;

/** A rule before the registry is known. */
export type HarnessRule<R extends References = References, O extends Options = Options> = Omit<Rule<R, O>, 'kinds'> & {
  readonly kinds: KindSelector | readonly KindId[] | 'all';
  /** The options that each tool adds. */
  readonly optionsByTool?: (tool: Tool) => Options;
};

export function defineRule<R extends References = Record<never, never>, O extends Options = Record<never, never>>(
  rule: HarnessRule<R, O>,
): HarnessRule {
  return rule as unknown as HarnessRule;
}

export function kindsWhere(test: (kind: HarnessKind) => boolean): KindSelector {
  return (kind) => isHarnessKind(kind) && test(kind);
}

const selectorsByPart: Partial<Record<keyof ToolFile, KindSelector>> = {};

/** The kinds that have this part, such as `mcp`. */
export function kindsWith(part: keyof ToolFile): KindSelector {
  return (selectorsByPart[part] ??= kindsWhere((kind) => kind[part] !== undefined));
}

/** The rules as the engine runs them. Copying one works out all its kinds, so revise them first. */
export function withKinds(rules: readonly HarnessRule[], all: readonly FileKind[]): Rule[] {
  const byId = new Map(all.map((kind) => [kind.id, kind]));
  const ids = [...byId.keys()];
  return rules.map(({ optionsByTool, kinds, ...rule }) => {
    const added = optionsByTool && all.find(isHarnessKind)?.toolbox.tools.map(optionsByTool);
    const options = added?.reduce((known, more) => ({ ...known, ...more }), rule.options ?? {});
    if (options) rule.options = options;
    if (typeof kinds !== 'function') return Object.assign(rule, { kinds });
    const isSelected = (id: string): boolean => {
      const kind = byId.get(id);
      return kind !== undefined && kinds(kind);
    };
    return giveKindsWhere(rule, isSelected, ids);
  });
}
