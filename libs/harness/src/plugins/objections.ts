import type { Problem, SourceFile } from '@agentlint/engine';
import { consequenceIn, describe, type Consequence } from '../fact';
import { kindOf, toolNameOf } from '../toolbox';
import { versionOf } from '../versions';
import type { Objection, PluginFormat } from './dialects';

const WOULD_REFUSE: Consequence = { cost: 'value-ignored', does: "would refuse it in a plugin's own files" };

export function formatOf(file: SourceFile): PluginFormat {
  const { plugin } = kindOf(file);
  if (!plugin) throw new Error(`${file.kind} is not a kind of plugin file`);
  return plugin;
}

/** What follows from a refused value at this path. An error is left to the rule's own severity. */
export function outcomeAt(
  file: SourceFile,
  path: string,
  { cost, severity }: Pick<Objection, 'cost' | 'severity'> = {},
): Pick<Problem, 'severity'> & { readonly effect: string } {
  const { exceptions, onBadValue, manifest, isUnread } = formatOf(file);
  const known = consequenceIn(cost ?? exceptions?.find(([at]) => at.test(path))?.[1] ?? onBadValue, versionOf(file));
  const isMoot = known.cost !== 'value-ignored' && isUnread?.(file);
  const outcome = describe(isMoot ? WOULD_REFUSE : known, toolNameOf(file), manifest?.noun ?? 'entry');
  return { effect: outcome.effect, severity: severity ?? (outcome.severity === 'error' ? undefined : 'warning') };
}

/** The words of a finding about the value at this path. */
export function worded(
  file: SourceFile,
  path: string,
  subject: string,
  objection: Objection,
): Pick<Problem, 'message' | 'help' | 'severity'> {
  const { effect, severity } = outcomeAt(file, path, objection);
  return { message: `${subject} ${objection.fact}, so ${effect}`, help: objection.help, severity };
}
