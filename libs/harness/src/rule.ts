import type { FileKind, Options, References, Rule } from '@agentlint/engine';
import { lazy } from '@agentlint/syntax';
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

/** The rules as the engine runs them. */
export function withKinds(rules: readonly HarnessRule[], all: readonly FileKind[]): Rule[] {
  const byId = new Map(all.map((kind) => [kind.id, kind]));
  // A run meets a few of the kinds, so a selector is asked about those alone, until someone wants the whole list.
  const selecting = (selector: KindSelector): PropertyDescriptorMap => ({
    kinds: { enumerable: true, get: lazy(() => all.filter(selector).map(({ id }) => id)) },
    selects: { value: (id: string): boolean => byId.has(id) && selector(byId.get(id) as FileKind) },
  });
  return rules.map(({ optionsByTool, kinds, ...rule }) => {
    const added = optionsByTool && all.find(isHarnessKind)?.toolbox.tools.map(optionsByTool);
    const options = added?.reduce((known, more) => ({ ...known, ...more }), rule.options ?? {});
    if (options) rule.options = options;
    return typeof kinds === 'function'
      ? (Object.defineProperties(rule, selecting(kinds)) as Rule)
      : Object.assign(rule, { kinds });
  });
}
