import { builtInRules, lint, withTree } from '@agentlint/api';
import { describe, expect, it } from 'vitest';
import { DRIVERS } from './drivers';
import { leftovers, recorded } from './record';
import { costsOf, inputsOf, isObservable, loadScenarios } from './suite';

const scenarios = await loadScenarios();
const rules = new Map(builtInRules().map((rule) => [rule.id, rule]));

const withVersion = (tree, tool, version) => ({
  ...tree,
  files: { ...tree.files, 'agentlint.json': { ...tree.files['agentlint.json'], toolVersions: { [tool]: version } } },
});

const findings = (id, tree) =>
  withTree(tree, async (cwd) => {
    const preset = rules.get(id).severity === 'off' ? 'strict' : undefined;
    const report = await lint({ cwd, select: [id], preset, workers: 0 });
    expect(report.failures).toBeUndefined();
    return report.findings;
  });

it('names rules that exist, and records nothing but the scenarios', () => {
  expect(scenarios.filter(({ rule }) => !rules.has(rule))).toEqual([]);
  expect(leftovers(scenarios)).toEqual([]);
});

describe.each(scenarios.filter(isObservable).map((one) => [`${one.group} ${one.tool} ${one.name}`, one]))(
  '%s',
  (_, scenario) => {
    const { wrong, right, digest } = inputsOf(scenario);

    it.each(costsOf(scenario))('was run as it stands in %s, and cost %s', (version, cost) => {
      expect(recorded(scenario, version), 'run `npm run conformance`').toMatchObject({ digest, cost });
    });

    it.each(costsOf(scenario))('is judged for %s as the cost there was %s', async (version, cost) => {
      const isPinned = version === DRIVERS[scenario.tool].pinned;
      const judged = (tree) => findings(scenario.rule, isPinned ? tree : withVersion(tree, scenario.tool, version));
      const severities = (await judged(wrong)).map(({ severity }) => severity);
      if (cost === 'none') expect(severities).not.toContain('error');
      else expect(severities).not.toEqual([]);
      expect(await judged(right)).toEqual([]);
    });
  },
);
