import { Command } from 'commander';
import { DRIVERS, toolNamed } from './drivers';
import { BAD_EDITS, titleOf as editTitle } from './feedback/edits';
import { runFeedback } from './feedback/run';
import { install, latestVersion } from './install';
import { runLists } from './lists';
import { runLayouts } from './layouts/run';
import { STARTS, titleOf as layoutTitle } from './layouts/starts';
import type { ToolName } from './observation';
import { removeLeftovers } from './record';
import { runAgainstRecord, runAndRecord, type PlannedRun } from './run';
import { nodePrefix } from './runtime';
import { sandbox } from './sandbox';
import type { Loss } from './scenario';
import { costsOf, isObservable, loadScenarios, type Named } from './suite';
import { SYNC_CASES, titleOf as syncTitle } from './sync/cases';
import { runSyncCases } from './sync/run';
import { PLANS, runVerdicts, titleOfPlan } from './verdicts';

interface Flags {
  readonly only?: RegExp;
  readonly latest?: boolean;
  readonly show?: boolean;
}

const titleOf = ({ group, tool, name }: Named): string => `${group} ${tool} ${name}`;

const show: PlannedRun['show'] = (tree, seen) => console.log(tree, JSON.stringify({ ...seen, sent: undefined }));

async function report({ scenario, version }: PlannedRun, outcome: Promise<Loss>): Promise<void> {
  const title = `${titleOf(scenario)} (${version})`;
  const began = Date.now();
  try {
    console.log(`ok    ${title}: ${await outcome}, ${((Date.now() - began) / 1000).toFixed(1)} s`);
  } catch (error) {
    console.log(`FAIL  ${title}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}

async function runTool(tool: ToolName, scenarios: readonly Named[], flags: Flags): Promise<void> {
  const newest = flags.latest ? latestVersion(tool) : DRIVERS[tool].pinned;
  install(tool, newest);
  for (const scenario of scenarios) {
    if (!isObservable(scenario)) {
      console.log(`skip  ${titleOf(scenario)}: ${scenario.unobservable}`);
      continue;
    }
    const planned = { scenario, version: newest, show: flags.show ? show : undefined };
    if (flags.latest) await report(planned, runAgainstRecord(planned));
    else {
      for (const [version, cost] of costsOf(scenario)) {
        await report({ ...planned, version }, runAndRecord({ ...planned, version }, cost));
      }
    }
  }
}

async function main(names: string[], flags: Flags): Promise<void> {
  const tools = names.map(toolNamed);
  const all = await loadScenarios();
  const wanted = <T extends { readonly tool: ToolName }>(runs: readonly T[], title: (run: T) => string): T[] =>
    runs.filter((run) => (tools.length === 0 || tools.includes(run.tool)) && (flags.only?.test(title(run)) ?? true));
  const chosen = wanted(all, titleOf);
  const listed = wanted(
    Object.keys(DRIVERS).map((name) => ({ tool: toolNamed(name) })),
    ({ tool }) => `lists ${tool}`,
  );
  const starts = wanted(STARTS, layoutTitle);
  const synced = wanted(SYNC_CASES, syncTitle);
  const plans = wanted(PLANS, titleOfPlan);
  const edits = wanted(BAD_EDITS, editTitle);
  if ([chosen, listed, starts, synced, plans, edits].flat().length === 0) throw new Error('No scenario matches.');
  // It may bring bubblewrap with it.
  nodePrefix();
  console.log(`Isolated: ${sandbox().description}`);
  for (const tool of new Set(chosen.map((one) => one.tool))) {
    const own = chosen.filter((one) => one.tool === tool);
    await runTool(tool, own, flags);
  }
  for (const { tool } of listed) runLists(tool, flags.latest ?? false);
  await runLayouts(starts, flags.latest);
  await runSyncCases(synced, flags.latest);
  await runFeedback(edits, flags.latest);
  for (const plan of plans) await runVerdicts(plan, flags);
  const isFullRun = tools.length === 0 && !flags.only;
  if (isFullRun && !flags.latest) removeLeftovers(all);
}

new Command('npm run conformance --')
  .description('Runs the real tools on the wrong and right tree of each scenario, and records what they do.')
  .argument('[tools...]', Object.keys(DRIVERS).join(', '))
  .option('--only <pattern>', "a regular expression for 'FILE TOOL RULE VARIANT'", (text) => new RegExp(text))
  .option('--latest', 'run the newest versions, print what differs from the record, and write nothing')
  .option('--show', 'print each observation')
  .action(main)
  .parseAsync()
  .catch((error: Error) => {
    console.error(error.message);
    process.exitCode = 2;
  });
