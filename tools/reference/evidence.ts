import type { RuleInfo } from '@agentlint/engine';
import { compareVersions, isHarnessKind } from '@agentlint/harness';
import { TOOLBOX } from '@agentlint/tools';
import { KINDS } from '@agentlint/api';
import { recorded } from '../conformance/record';
import { costsOf, isObservable, loadScenarios, type Named } from '../conformance/suite';

/** How we know what each rule says of the tools, in sentences, by rule id. */
export type Evidence = Readonly<Record<string, readonly string[]>>;

const list = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export async function evidenceFor(rules: readonly RuleInfo[]): Promise<Evidence> {
  const scenarios = await loadScenarios();
  const entries = rules.map(
    (rule) =>
      [
        rule.id,
        sentencesOf(
          rule,
          scenarios.filter((one) => one.rule === rule.id),
        ),
      ] as const,
  );
  return Object.fromEntries(entries.filter(([, sentences]) => sentences.length > 0));
}

function sentencesOf(rule: RuleInfo, scenarios: readonly Named[]): string[] {
  const observed = TOOLBOX.tools.flatMap(({ id, name }) => {
    const versions = scenarios
      .filter(isObservable)
      .filter(({ tool }) => tool === id)
      .flatMap((scenario) => costsOf(scenario).flatMap(([version]) => (recorded(scenario, version) ? version : [])));
    return versions.length > 0 ? `${name} ${list([...new Set(versions)].sort(compareVersions))}` : [];
  });
  const excuses = scenarios.flatMap((one) =>
    'unobservable' in one ? `Cannot be observed in ${TOOLBOX.tool(one.tool).name}: ${one.unobservable}` : [],
  );
  const others = toolsOf(rule).filter((id) => !scenarios.some(({ tool }) => tool === id));
  // A house rule has no date of checking, and claims nothing of a tool.
  const isFromDocs = rule.source?.checked !== undefined && (observed.length === 0 || others.length > 0);
  return [
    ...(observed.length > 0 ? [`Observed in ${observed.join('; ')}.`] : []),
    ...(isFromDocs ? [observed.length > 0 ? 'From the docs for other tools.' : 'From the docs.'] : []),
    ...new Set(excuses),
  ];
}

function toolsOf({ kinds }: RuleInfo): string[] {
  return KINDS.filter(isHarnessKind).flatMap(({ id, tool }) =>
    tool && (kinds === 'all' || kinds.includes(id)) ? tool.id : [],
  );
}

export function evidenceModule(evidence: Evidence): string {
  return [
    '// Generated from the conformance record by `npm run generate`.',
    '/** How we know what each rule says of the tools. A function, so that only `explain` builds the table. */',
    `export const evidenceByRule = (): Readonly<Record<string, readonly string[]>> => (${JSON.stringify(evidence)});`,
  ].join('\n');
}
