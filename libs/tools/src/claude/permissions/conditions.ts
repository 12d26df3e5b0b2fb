import type { Call } from '@agentlint/harness/model/calls';
import { commandLineOf } from '@agentlint/harness/permissions/command-line';
import { formsToRestrict } from './commands';
import { matchesCommand, matchesHost, matchesPath, matchesTool } from './matching';
import { spellingsOf } from './paths';
import { partsOf } from './rule-syntax';

/** Whether a hook's `if`, which is one permission rule, holds for a call that is made with `tool`. */
export function conditionHolds(rule: string, tool: string, { action, subject }: Call, folder: string): boolean {
  const { tool: named = '', specifier = '*' } = partsOf(rule) ?? {};
  if (!matchesTool(named, tool)) return false;
  if (specifier === '*' || action === 'call') return true;
  if (action === 'fetch') return matchesHost(specifier, new URL(subject).hostname);
  if (action !== 'run') return spellingsOf(subject, folder).some((path) => matchesPath(specifier, path, 'deny'));
  return commandLineOf(subject)
    .steps.flatMap(formsToRestrict)
    .some((form) => matchesCommand(specifier, form));
}
