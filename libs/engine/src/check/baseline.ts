import { isRecord, Lines, parseJson, toValue, type Parsed } from '@agentlint/syntax';
import { causeOf, InputError } from '../failure';
import type { Finding } from '../finding';
import { compareText } from '../paths';
import type { Workspace } from '../workspace';

export const BASELINE_FILE = '.agentlint/baseline.json';
const VERSION = 1;

/** By file, then by `rule fingerprint`: how many such findings are accepted. */
export type Baseline = ReadonlyMap<string, ReadonlyMap<string, number>>;

export const baselineKey = ({ rule, fingerprint }: Pick<Finding, 'rule' | 'fingerprint'>): string =>
  `${rule} ${fingerprint}`;

export function readBaseline(path: string, workspace: Workspace): Baseline {
  const text = workspace.read(path);
  if (text === undefined) return new Map();
  const refuse = (cause: string, offset = 0): InputError =>
    new InputError({
      file: path,
      ...new Lines(text).positionOf(offset),
      message: `${cause}. Restore it from version control, or delete it and run 'agentlint baseline' to start afresh.`,
    });

  let parsed: Parsed;
  try {
    parsed = parseJson(text, 'json');
  } catch (error) {
    throw refuse(`the baseline is damaged: ${causeOf(error)}`);
  }
  if (!parsed.data) throw refuse(`the baseline is damaged: ${parsed.problem?.message}`, parsed.problem?.start);
  const { version, files } = (toValue(parsed.data) ?? {}) as { version?: unknown; files?: unknown };
  if (typeof version === 'number' && version !== VERSION) {
    throw refuse(`the baseline has version ${version}, which this release of agentlint does not know`);
  }
  const isCounts = (counts: unknown): boolean => isRecord(counts) && Object.values(counts).every(Number.isInteger);
  if (version !== VERSION || !isRecord(files) || !Object.values(files).every(isCounts)) {
    throw refuse('the baseline is damaged: it is not in the form that agentlint writes');
  }
  return new Map(Object.entries(files).map(([file, counts]) => [file, new Map(Object.entries(counts as object))]));
}

export function baselineOf(findings: readonly Finding[]): Baseline {
  const files = new Map<string, Map<string, number>>();
  for (const finding of findings) {
    const counts = files.get(finding.file) ?? new Map<string, number>();
    files.set(finding.file, counts.set(baselineKey(finding), (counts.get(baselineKey(finding)) ?? 0) + 1));
  }
  return files;
}

/** Sorted, one finding a line, so that it merges and reviews well. */
export function formatBaseline(baseline: Baseline): string {
  const sorted = <T>(map: ReadonlyMap<string, T>): [string, T][] => [...map].sort(([a], [b]) => compareText(a, b));
  const files = Object.fromEntries(
    sorted(baseline).map(([file, counts]) => [file, Object.fromEntries(sorted(counts))]),
  );
  return `${JSON.stringify({ version: VERSION, files }, null, 2)}\n`;
}
