import { lint, openSession, withTree } from '@agentlint/api';
import { harnessOf } from '@agentlint/harness';
import { TOOLBOX } from '@agentlint/tools';
import { expect, it } from 'vitest';
import { costsOf, inputsOf, isObservable, loadScenarios } from './suite';

const isAgentsTool = ({ rule, variant }) => rule === 'permissions/unknown-tool' && variant === 'an agent';
const facets = ['hooks', 'servers', 'permissions', 'skills', 'agents'];

/** How many items the model lists of the file in which the rule finds the mistake. */
const modelOf = ({ tool, rule, cwd = '' }, tree, version) => {
  const config = { ...tree.files['agentlint.json'], toolVersions: { [tool]: version } };
  return withTree({ ...tree, files: { ...tree.files, 'agentlint.json': config } }, async (root) => {
    const { workspace } = openSession({ root });
    const [kept, written] = [false, true].map((asWritten) =>
      harnessOf(TOOLBOX.tool(tool), cwd, workspace, { facets, asWritten }),
    );
    const [finding] = (await lint({ cwd: root, select: [rule], workers: 0 })).findings;
    const count = (harness) =>
      facets.flatMap((facet) => harness[facet]).filter(({ file, isIgnored }) => file === finding?.file && !isIgnored)
        .length;
    return { dropped: kept.dropped.filter(({ isCertain }) => isCertain), kept: count(kept), written: count(written) };
  });
};

/** Mistakes that only their own rule finds, most by looking at other files. The model lists what they cost all the same. */
const NOT_WEIGHED = ['agents/duplicate-name', 'skills/reserved-folder', 'codex/agent-value', 'opencode/default-agent'];

const cases = (await loadScenarios())
  .filter((one) => isObservable(one) && !NOT_WEIGHED.includes(one.rule) && !isAgentsTool(one))
  .flatMap((one) =>
    costsOf(one).map(([version, cost]) => [`${one.group} ${one.tool} ${one.name}`, version, cost, one]),
  );

it.each(cases)('%s: the model loses what %s did, %s', async (_, version, cost, scenario) => {
  const { dropped, kept, written } = await modelOf(scenario, inputsOf(scenario).wrong, version);
  if (cost === 'file-dropped' || cost === 'tool-stops') expect(kept).toBe(0);
  else expect(dropped).toEqual([]);
  if (cost === 'none') expect(kept).toBe(written);
});
