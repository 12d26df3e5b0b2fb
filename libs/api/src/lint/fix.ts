import {
  Changes,
  distinctFailures,
  type Catalog,
  type Change,
  type Diagnostic,
  type Failure,
  type PoolOptions,
  type Subject,
} from '@agentlint/engine';
import { MAX_FILE_BYTES } from '@agentlint/syntax';
import { CATALOG, openSession, type OpenOptions } from '../catalog';

/** One fix can make room for another, and a rule may repair one mistake a pass. */
const MOST_PASSES = 100;
/** After these, one file for each rule is taken to its end first, which finds an endless fix at little cost. */
const FULL_PASSES = 5;
/** A fix that multiplies its own findings would exhaust the memory long before the last pass. */
const [MOST_GROWTH, GROWTH_ALLOWANCE] = [8, 16 * 1024];

export interface FixOptions extends PoolOptions {
  readonly aggressive?: boolean;
  readonly dryRun?: boolean;
}

export interface FixOutcome {
  readonly changes: readonly Change[];
  readonly written: readonly string[];
  readonly failures: readonly Failure[];
}

/** The findings whose fixes would go on for ever. */
interface Runaway {
  readonly findings: readonly Diagnostic[];
  readonly sign: string;
}

type Find = (subjects: readonly Subject[], changes: Changes) => Promise<Diagnostic[]>;

/** Applies fixes in memory until none is left, then writes each changed file once. */
export async function fixFiles(
  session: OpenOptions,
  subjects: readonly Subject[],
  { aggressive = false, dryRun, workers }: FixOptions = {},
  catalog: Catalog = CATALOG,
): Promise<FixOutcome> {
  const failures: Failure[] = [];
  const failedRules = new Set<string>();
  const find: Find = async (some, { overlay }) => {
    const current = openSession({ ...session, overlay: { ...session.overlay, ...overlay }, cap: false }, catalog);
    const results = await current.check(some, { workers: some === subjects ? workers : 0 });
    return results.flatMap((result) => result.diagnostics).filter(({ rule }) => !failedRules.has(rule));
  };

  // Each round starts from the saved files, so that nothing is left of a failed rule's fixes.
  for (;;) {
    const changes = new Changes(session.root, dryRun ? session.overlay : undefined);
    const runaway = await settle(changes, subjects, find, aggressive);
    if (!runaway) {
      const written = dryRun ? [] : changes.write();
      return { changes: changes.all, written, failures: distinctFailures([...failures, ...changes.failures]) };
    }
    // Where a custom rule undoes a built-in rule's fix, it is the custom one that fails.
    const custom = runaway.findings.filter(({ rule }) => !CATALOG.rules.some(({ id }) => id === rule));
    for (const { rule, file } of custom.length > 0 ? custom : runaway.findings) {
      failedRules.add(rule);
      failures.push({ file, message: `the fix of the rule ${rule} ${runaway.sign}, so none of its fixes was applied` });
    }
  }
}

async function settle(
  changes: Changes,
  subjects: readonly Subject[],
  find: Find,
  aggressive: boolean,
): Promise<Runaway | undefined> {
  const passesByFile = new Map<string, number>();
  let last: Diagnostic[] = [];
  for (let pass = 0; ; pass++) {
    const samples = new Set(new Map(last.map(({ rule, file }) => [rule, file])).values());
    // A fix in one file can bring out a finding in another, so the last pass always looks at them all.
    const some = pass < FULL_PASSES || last.length === 0 ? subjects : subjects.filter(({ path }) => samples.has(path));
    const applied = changes.apply(await find(some, changes), aggressive);
    if (applied.length === 0 && some === subjects) return undefined;
    for (const file of new Set(applied.map((one) => one.file)))
      passesByFile.set(file, (passesByFile.get(file) ?? 0) + 1);
    // Two rules that undo each other take turns, so the pass before counts too.
    const endless = [...last, ...applied].filter(({ file }) => (passesByFile.get(file) ?? 0) > MOST_PASSES);
    if (endless.length > 0) return { findings: endless, sign: `does not settle within ${MOST_PASSES} passes` };
    const swollen = new Set(changes.all.filter((change) => isSwollen(change, pass)).map(({ path }) => path));
    const suspects = applied.filter(({ fixes }) => fixes.some(({ file }) => swollen.has(file)));
    const [largest] = suspects.sort((a, b) => lengthInserted(b) - lengthInserted(a));
    if (largest) return { findings: [largest], sign: 'does not settle but swells the file' };
    last = applied;
  }
}

/** The first passes may add much, as a whole template. But past the size limit no rule would see the file again. */
function isSwollen({ before, text }: Change, pass: number): boolean {
  const most = (before?.text.length ?? 0) * MOST_GROWTH + GROWTH_ALLOWANCE;
  return Buffer.byteLength(text) > MAX_FILE_BYTES || (pass > 1 && text.length > most);
}

function lengthInserted({ fixes }: Diagnostic): number {
  return fixes.flatMap(({ edits = [] }) => edits).reduce((sum, { text }) => sum + text.length, 0);
}
