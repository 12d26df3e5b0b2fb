import type { ExampleTree, RuleInfo } from '@agentlint/engine';
import { defineRule, kindsWhere, type HarnessRule } from '@agentlint/harness';
import { missesByKind, nearMiss } from '@agentlint/harness/layout/near-miss';
import type { Slip } from '@agentlint/harness/layout/near-misses';
import { quote } from '@agentlint/syntax';
import { firstLineOf } from '@agentlint/harness/checks/first-line';

interface Wording extends Pick<RuleInfo, 'id' | 'description' | 'source'> {
  readonly examples: { readonly wrong: ExampleTree; readonly right: ExampleTree };
  /** Follows the tool's name. */
  readonly effect: string;
}

/** The rule for one sort of slip in the table of near misses. */
export function nearMissRule(slip: Slip, { effect, ...info }: Wording): HarnessRule {
  return defineRule({
    ...info,
    severity: 'warning',
    kinds: kindsWhere(
      ({ id, toolbox }) =>
        toolbox
          .derive(missesByKind)
          .get(id)
          ?.some((miss) => miss.slip === slip) === true,
    ),
    references: { miss: nearMiss },
    check({ file, references: { miss }, report }) {
      if (miss?.slip !== slip) return;
      const { tool, client, intended = '', severity, help, onlyCase } = miss;
      report({
        ...firstLineOf(file),
        severity,
        message: `${client ?? tool?.name ?? 'an agent'} ${effect}${onlyCase ? ' on a disk that tells letter case apart, as on Linux' : ''}`,
        help: help ?? `${slip === 'name' || slip === 'extension' ? 'Rename' : 'Move'} it to ${quote(intended)}.`,
      });
    },
  });
}
