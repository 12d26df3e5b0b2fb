import type { Tool } from '@agentlint/harness';
import type { Ruling } from '@agentlint/harness/model/calls';
import type { Rule } from '@agentlint/harness/permissions/rulings';
import { textOfCall } from '../can/call';
import { plainCallsIn, sampleOf } from '../can/samples';
import { rulingOf } from '../can/verdict';
import type { Review } from './review';
import { cite, type Row } from './rows';
import { LOOSENESS } from './rule-changes';
import type { Said } from './rule-words';

const MOST_PROBES = 60;

/** The tool's own verdicts have the last word, since they know how its modes and rules act on each other. */
export function probe(
  rules: readonly Rule[],
  review: Review,
  tool: Tool,
  folder: string,
  say: (said: Said) => void,
): void {
  const calls = [...plainCallsIn(folder), ...rules.slice(0, MOST_PROBES).flatMap((rule) => sampleOf(rule, folder))];
  for (const call of tool.decide ? calls : []) {
    const [was, is] = review.sides.map(({ workspace }) => rulingOf(tool, call, folder, workspace)) as [Ruling, Ruling];
    const at = is.by ?? was.by;
    if (!at || !isLooser(was, is)) continue;
    const files = [was.by, is.by].flatMap((by) => (by ? review.fileOf(by.file) : []));
    const isTold = ({ effect, kind, file, line }: Row): boolean =>
      effect === 'widened' &&
      files.includes(file) &&
      (kind === 'setting' || line === was.by?.line || line === is.by?.line);
    if (review.rows.some(isTold)) continue;
    const why = is.answer === 'unknown' && is.reason ? `: ${cite(is.reason)}` : '';
    say({ at, summary: `turns ${cite(textOfCall(call))} from ${was.answer} to ${is.answer}${why}` });
  }
}

/** `unknown` may be anything. */
function isLooser(was: Ruling, is: Ruling): boolean {
  if (was.answer === 'unknown' || is.answer === 'unknown') {
    return was.answer === 'unknown' ? is.answer === 'allow' : was.answer === 'deny' || was.answer === 'ask';
  }
  return LOOSENESS[is.answer] > LOOSENESS[was.answer];
}
