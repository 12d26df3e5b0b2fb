import type { FileConfig, Problem, SourceFile } from '@agentlint/engine';
import { helpFor, problemOf, withoutEchoes } from '@agentlint/harness/checks/mismatches';
import type { Consequence } from '@agentlint/harness';
import { lossAt, type Loss } from '@agentlint/harness/model/loss';
import { findMismatches, type Mismatch } from '@agentlint/harness/shape';
import {
  itemsOf,
  nearestName,
  parseShell,
  quote,
  rangeOf,
  stringAt,
  stringsOf,
  valueAt,
  type MapNode,
  type Node,
  type Range,
  type StarlarkCall,
} from '@agentlint/syntax';
import { FUNCTIONS } from './functions';
import { matchesPrefix } from './matching';
import { argumentsOf, starlarkOf, wordsOf } from './view';

type Known = Pick<FileConfig, 'knows'>;

const REFUSED: Consequence = { cost: 'tool-stops', does: "cannot load its rules, and 'codex exec' does not start" };
const EFFECT = `Codex ${REFUSED.does}`;
const MEANT_DECISIONS = new Map([
  ...['deny', 'denied', 'forbid', 'block', 'reject', 'never'].map((word) => [word, 'forbidden'] as const),
  ...['ask', 'ask_user', 'confirm'].map((word) => [word, 'prompt'] as const),
]);

const fault = (range: Range, fact: string, help: string): Problem => ({
  ...rangeOf(range),
  message: `${fact}, so ${EFFECT}`,
  help,
});

export function rulesLosses(file: SourceFile): Loss[] {
  return malformedRules(file, { knows: () => false }).flatMap((problem) => lossAt(problem, REFUSED));
}

export function malformedRules(file: SourceFile, config: Known): Problem[] {
  const { calls, problem, isPartial } = starlarkOf(file);
  if (problem) {
    const help =
      'The file is Starlark, with calls such as prefix_rule(pattern = ["git", "push"], decision = "prompt").';
    return [fault(problem, problem.message, help)];
  }
  return calls.flatMap((call) => {
    const shape = FUNCTIONS.get(call.name);
    // The file may define functions of its own.
    if (!shape) return isPartial || config.knows('values', call.name) ? [] : unknownFunction(call);
    const args = argumentsOf(call);
    const mismatches = withoutEchoes(findMismatches(args, { map: shape }, call.name));
    if (mismatches.length > 0) return mismatches.flatMap((one) => badArgument(file, config, one));
    return misplacedArgument(call, args) ?? badValue(args) ?? failedExample(args) ?? [];
  });
}

function unknownFunction(call: StarlarkCall): Problem {
  const names = [...FUNCTIONS.keys()];
  const help = helpFor(nearestName(call.name, names), names, 'values');
  return fault(call, `${quote(call.name)} is not a function of a rules file`, help);
}

function badArgument(file: SourceFile, config: Known, mismatch: Mismatch): Problem[] {
  const problem = problemOf({ file, config }, mismatch, { effect: EFFECT, noun: 'argument', list: 'settingsKeys' });
  const meant = mismatch.type === 'unknown-value' ? MEANT_DECISIONS.get(mismatch.node.value) : undefined;
  return problem ? [{ ...problem, fix: undefined, ...(meant && { help: `Did you mean ${quote(meant)}?` }) }] : [];
}

function misplacedArgument({ args: written }: StarlarkCall, { entries }: MapNode): Problem | undefined {
  const unnamed = written.find(({ key }, at) => !key && written[at - 1]?.key);
  if (unnamed) return fault(unnamed.value, 'an argument without a name follows one with a name', 'Name it.');
  const repeated = entries.find(({ key }, at) => entries.findIndex((other) => other.key === key) < at);
  return repeated && fault(repeated.keyRange, `${quote(repeated.key)} is given twice`, 'Keep one.');
}

function badValue(args: MapNode): Problem | undefined {
  const pattern = valueAt(args, 'pattern');
  const empty = [pattern, ...itemsOf(pattern)].find((node) => node?.type === 'list' && node.items.length === 0);
  if (empty) return fault(empty, 'this list is empty', "Give the command's first words.");
  const reason = stringAt(args, 'justification');
  if (reason?.value.trim() === '') return fault(reason, "'justification' is empty", 'Give a reason, or remove it.');
  const host = stringAt(args, 'host');
  if (host && /^$|[*/?#]/.test(host.value))
    return fault(host, `${quote(host.value)} is not one host`, 'Leave out schemes, paths and wildcards.');
  const name = stringAt(args, 'name')?.value ?? '';
  const path = stringsOf(valueAt(args, 'paths')).find(
    ({ value }) => !/^[a-z]:|^\\/i.test(value) && !(/^~?\//.test(value) && value.endsWith(`/${name}`)),
  );
  return path && fault(path, `${quote(path.value)} is no absolute path to ${quote(name)}`, 'Correct the path.');
}

/** Codex tries a rule's examples when it loads the file. */
function failedExample(args: MapNode): Problem | undefined {
  const words = wordsOf(args);
  for (const key of ['match', 'not_match']) {
    const failed = itemsOf(valueAt(args, key)).find((example) => {
      const argv = argvOf(example);
      // A path may be one that host_executable rules out.
      if (!argv || (key === 'not_match' && !words[0]?.includes(argv[0] ?? ''))) return false;
      return matchesPrefix(words, argv) !== (key === 'match');
    });
    if (!failed) continue;
    const fact = `the pattern ${key === 'match' ? 'does not match' : 'matches'} this example of '${key}'`;
    return fault(failed, fact, 'Correct the example or the pattern. A pattern holds the first words, in their order.');
  }
  return undefined;
}

/** Undefined where the shell's syntax would split it otherwise than Codex does. */
function argvOf(example: Node): string[] | undefined {
  if (example.type !== 'string') return stringsOf(example).map(({ value }) => value);
  if (!/["'\\]/.test(example.value)) return example.value.trim().split(/\s+/);
  if (/[|&;<>()`$=#]/.test(example.value)) return undefined;
  return parseShell(example.value)[0]?.words.map(({ text }) => text);
}
