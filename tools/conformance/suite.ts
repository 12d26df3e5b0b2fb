import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { basename, join } from 'node:path';
import { builtInRules, type ExampleTree } from '@agentlint/api';
import { DRIVERS } from './drivers';
import type { RunOptions } from './observation';
import type { Loss, Observable, Scenario } from './scenario';

/** A scenario with what its file leaves unsaid. */
export type Named<S extends Scenario = Scenario> = S & {
  /** The name of its file in `scenarios`, and of its folder in `record`. */
  readonly group: string;
  readonly name: string;
};

export interface Inputs {
  readonly wrong: ExampleTree;
  readonly right: ExampleTree;
  readonly options: RunOptions;
  /** Changes when the scenario has to be run again. */
  readonly digest: string;
}

export async function loadScenarios(): Promise<Named[]> {
  const folder = join(__dirname, 'scenarios');
  const all: Named[] = [];
  for (const file of fs.readdirSync(folder).sort()) {
    const { scenarios } = (await import(join(folder, file))) as { scenarios?: readonly Scenario[] };
    if (!scenarios) throw new Error(`scenarios/${file} does not export 'scenarios'.`);
    const group = basename(file, '.ts');
    for (const scenario of scenarios) {
      const name = [scenario.rule, scenario.variant].filter(Boolean).join(' ');
      if (all.some((other) => other.group === group && other.tool === scenario.tool && other.name === name)) {
        throw new Error(`scenarios/${file} has '${name}' twice for ${scenario.tool}. Give one a 'variant'.`);
      }
      all.push({ ...scenario, group, name });
    }
  }
  return all;
}

export const isObservable = (scenario: Named): scenario is Named<Observable> => !('unobservable' in scenario);

/** The stated cost in each version to run, the pinned one first. */
export function costsOf({ tool, cost, versions = {} }: Observable): [version: string, cost: Loss][] {
  const { pinned, older = [] } = DRIVERS[tool];
  const unknown = Object.keys(versions).find((version) => !older.includes(version));
  if (unknown) throw new Error(`${unknown} is not among the older versions in drivers/${tool}.ts.`);
  return [[pinned, cost], ...Object.entries(versions)];
}

export function inputsOf(scenario: Observable): Inputs {
  const examples = builtInRules().find(({ id }) => id === scenario.rule)?.examples;
  const { wrong = examples?.wrong, right = examples?.right, watch = {}, cwd, calls, prompt, args, programs } = scenario;
  if (!wrong || !right) throw new Error(`${scenario.rule} is not a rule with examples.`);
  const watches = [watch.value, watch.entry, watch.file];
  const listCommands = scenario.listCommands ?? watches.some((one) => one?.needsCommands);
  const options = { cwd, calls, prompt, args, programs, listCommands, before: scenario.before };
  const inputs = JSON.stringify([wrong, right, options, watches.map((one) => one?.label)]);
  return { wrong, right, options, digest: createHash('sha256').update(inputs).digest('hex').slice(0, 12) };
}
