import { childOf } from '@agentlint/engine';
import type { Tool } from '@agentlint/harness';
import type { Call, Ruling } from '@agentlint/harness/model/calls';
import { textOfCall } from '../can/call';
import { rulingOf } from '../can/verdict';
import type { Review } from './review';
import { cite, withoutSecretFlags, type Row } from './rows';
import { LOOSENESS } from './rule-changes';
import type { Rule, Said } from './rule-words';

const MOST_PROBES = 60;

/** The tool's own verdicts have the last word, since they know how its modes and rules act on each other. */
export function probe(
  rules: readonly Rule[],
  review: Review,
  tool: Tool,
  folder: string,
  say: (said: Said) => void,
): void {
  for (const call of tool.decide ? probesFor(rules, folder) : []) {
    const [was, is] = review.sides.map(({ workspace }) => rulingOf(tool, call, folder, workspace)) as [Ruling, Ruling];
    const at = is.by ?? was.by;
    if (!at || !isLooser(was, is)) continue;
    const files = [was.by, is.by].flatMap((by) => (by ? review.fileOf(by.file) : []));
    const isTold = ({ effect, kind, file, line }: Row): boolean =>
      effect === 'widened' &&
      files.includes(file) &&
      (kind === 'setting' || line === was.by?.line || line === is.by?.line);
    if (review.rows.some(isTold)) continue;
    say({ at, summary: `turns ${cite(withoutSecretFlags(textOfCall(call)))} from ${was.answer} to ${is.answer}` });
  }
}

/** `unknown` may be anything. */
function isLooser(was: Ruling, is: Ruling): boolean {
  if (was.answer === 'unknown' || is.answer === 'unknown') {
    return was.answer === 'unknown' ? is.answer === 'allow' : was.answer === 'deny' || was.answer === 'ask';
  }
  return LOOSENESS[is.answer] > LOOSENESS[was.answer];
}

/** A call that each rule may match, and one of each sort for the modes. */
function probesFor(rules: readonly Rule[], folder: string): Call[] {
  const filled = ({ pattern = '*', words }: Rule): string =>
    words?.map(([word]) => word).join(' ') ?? pattern.replace(/:\*$/, ' *').replace(/\*+/g, 'x');
  const inFolder = (path: string): string => childOf(folder, path.replace(/^\.?\//, ''));
  return [
    { action: 'run', subject: 'any-program' },
    { action: 'read', subject: inFolder('README.md') },
    { action: 'write', subject: inFolder('README.md') },
    { action: 'fetch', subject: 'https://example.com/' },
    ...rules.slice(0, MOST_PROBES).flatMap((rule): Call | [] => {
      const { action } = rule;
      if (action === 'run') return { action, subject: filled(rule) };
      return action === 'read' || action === 'write' ? { action, subject: inFolder(filled(rule)) } : [];
    }),
  ];
}
