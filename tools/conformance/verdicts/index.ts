import fc from 'fast-check';
import { DRIVERS } from '../drivers';
import { latestVersion } from '../install';
import { CALLS } from './calls';
import { CLAUDE_FILES, CLAUDE_OVERLAPS, CLAUDE_RIVALS, CLAUDE_SHELL, GEMINI_SETTINGS, type Edges } from './edges';
import { byChecker, inSession, type Run } from './outcomes';
import { recordedRounds, recordRound, type Round, type Tested } from './record';
import { RULES } from './rules';

interface Plan {
  readonly tool: Tested;
  readonly seed: number;
  /** How many of each sort are drawn. */
  readonly calls?: Partial<Record<keyof typeof CALLS, number>>;
  readonly ruleSets?: number;
  /** Chosen by hand, in place of those. */
  readonly edges?: Edges;
  /** The rules stay at the root. */
  readonly folder?: string;
  readonly observe?: (run: Run) => string;
}

const MIXED = { simple: 13, compound: 22, read: 6, write: 7, call: 1 };
const FEWER = { simple: 8, compound: 15, read: 4, write: 4, call: 1 };

export const PLANS: readonly Plan[] = [
  ...[1, 2, 3, 4, 11, 21, 22, 31, 32, 33, 41, 42, 43].map((seed) => ({
    tool: 'claude' as const,
    seed,
    calls: MIXED,
    ruleSets: 4,
  })),
  { tool: 'claude', seed: 101, edges: CLAUDE_SHELL },
  { tool: 'claude', seed: 102, edges: CLAUDE_FILES },
  { tool: 'claude', seed: 103, edges: CLAUDE_OVERLAPS },
  { tool: 'claude', seed: 104, edges: CLAUDE_RIVALS },
  { tool: 'codex', seed: 1, calls: { simple: 40 }, ruleSets: 8, observe: byChecker },
  ...[2, 3, 11].map((seed) => ({ tool: 'codex' as const, seed, calls: { compound: 32 }, ruleSets: 2 })),
  { tool: 'codex', seed: 12, calls: { simple: 40 }, ruleSets: 4, observe: byChecker },
  { tool: 'opencode', seed: 1, calls: MIXED, ruleSets: 3 },
  { tool: 'opencode', seed: 2, calls: MIXED, ruleSets: 3, folder: 'api' },
  { tool: 'opencode', seed: 11, calls: MIXED, ruleSets: 3 },
  ...[1, 2, 11, 21].map((seed) => ({ tool: 'gemini' as const, seed, calls: FEWER, ruleSets: 3 })),
  { tool: 'gemini', seed: 101, edges: GEMINI_SETTINGS },
  ...[1, 11].map((seed) => ({ tool: 'copilot' as const, seed, calls: FEWER, ruleSets: 1 })),
];

export const titleOfPlan = ({ tool, seed }: Plan): string => `verdicts ${tool} ${seed}`;

async function runRound(plan: Plan, version: string, show: boolean): Promise<Round> {
  const { tool, seed, folder = '', edges, observe = inSession } = plan;
  const draw = <T>(from: fc.Arbitrary<T>, numRuns = 0): T[] => fc.sample(from, { seed, numRuns, unbiased: true });
  const sorts = Object.keys(CALLS) as (keyof typeof CALLS)[];
  const calls = edges?.calls ?? [...new Set(sorts.flatMap((sort) => draw(CALLS[sort], plan.calls?.[sort])))];
  const run = { tool, version, folder, calls };
  const unruled = await observe({ ...run, files: {} }, show);
  const runs = [];
  for (const files of edges?.files ?? draw(RULES[tool](), plan.ruleSets))
    runs.push({ files, outcomes: await observe({ ...run, files }, show) });
  return { seed, version, folder, calls, unruled, runs };
}

const outcomesOf = (round?: Round): string[] =>
  round ? [round.unruled, ...round.runs.map((one) => one.outcomes)] : [];

/** Records what the pinned version does with each pair, or says whether the newest does otherwise. */
export async function runVerdicts(
  plan: Plan,
  { latest = false, show = false }: { readonly latest?: boolean; readonly show?: boolean },
): Promise<void> {
  const version = latest ? latestVersion(plan.tool) : DRIVERS[plan.tool].pinned;
  const title = `${titleOfPlan(plan)} (${version})`;
  try {
    const round = await runRound(plan, version, show);
    const before = outcomesOf(recordedRounds(plan.tool).find(({ seed }) => seed === plan.seed));
    const differs = (_: string, at: number): boolean =>
      outcomesOf(round).some((one, run) => one[at] !== before[run]?.[at]);
    const changed = latest ? round.calls.filter(differs) : [];
    if (changed.length > 0) throw new Error(['differs from the record', ...changed].join('\n  '));
    if (!latest) recordRound(plan.tool, round);
    console.log(`ok    ${title}: ${round.calls.length * round.runs.length} pairs`);
  } catch (error) {
    console.log(`FAIL  ${title}: ${(error as Error).message}`);
    process.exitCode = 1;
  }
}
