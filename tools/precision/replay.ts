import type { Judgement, Verdict } from './rounds';

export interface Finding {
  readonly rule: string;
  readonly severity: 'error' | 'warning' | 'info';
  readonly message: string;
  readonly help?: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
}

/** One place of a judgement. */
export interface Judged extends Pick<Finding, 'rule' | 'file' | 'line' | 'column'> {
  readonly verdict: Verdict;
  readonly reason: string;
}

export interface Replay {
  /** The errors and warnings, with the verdict where there is one. */
  readonly findings: readonly (Finding & { readonly verdict?: Verdict })[];
  /** Worth fixing, and no longer an error or a warning. */
  readonly lost: readonly Judged[];
}

export const placeOf = ({ file, line, column }: Pick<Finding, 'file' | 'line' | 'column'>): string =>
  `${file}:${line}:${column}`;

/** Each verdict counts for one finding, so a finding that comes twice needs a second verdict. */
export function replay(
  findings: readonly Finding[],
  judgements: readonly Judgement[],
  realFile: (file: string) => string,
): Replay {
  const keyOf = (one: Finding | Judged): string => `${one.rule} ${placeOf({ ...one, file: realFile(one.file) })}`;
  const open = new Map<string, Judged[]>();
  for (const judged of judgements.flatMap(placesOf)) {
    const others = open.get(keyOf(judged)) ?? [];
    // Of one finding that was reported twice, the one that remains is the one worth fixing.
    open.set(keyOf(judged), judged.verdict === 'worth-fixing' ? [judged, ...others] : [...others, judged]);
  }
  return {
    findings: findings
      .filter(({ severity }) => severity !== 'info')
      .map((finding) => ({ ...finding, verdict: open.get(keyOf(finding))?.shift()?.verdict })),
    lost: [...open.values()].flat().filter(({ verdict }) => verdict === 'worth-fixing'),
  };
}

function placesOf({ at, ...judgement }: Judgement): Judged[] {
  return at.map((place) => {
    const [, file, line, column] = /^(.+):(\d+):(\d+)$/.exec(place) ?? [];
    if (file === undefined) throw new Error(`'${place}' is not of the form file:line:column.`);
    return { ...judgement, file, line: Number(line), column: Number(column) };
  });
}
