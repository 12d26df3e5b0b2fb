import { areaOf, withRevision, type Revision, type Rule } from '@agentlint/engine';
import { isKeptByInstaller } from '@agentlint/harness/audience';

/** What these rules warn of is the author's to fix. A danger is the team's concern, whoever wrote the file. */
const AUTHORS_CONCERNS = new Set([
  'agents',
  'commands',
  'drift',
  'frontmatter',
  'layout',
  'skills',
  'gemini/command-arguments',
  'permissions/malformed-rule',
  'permissions/unknown-tool',
]);

/** Makes the rule's warnings infos in a file that an installer keeps. */
export function sparingInstalled<R extends Omit<Rule, 'kinds'>>(rule: R): R {
  if (!AUTHORS_CONCERNS.has(rule.id) && !AUTHORS_CONCERNS.has(areaOf(rule))) return rule;
  const revise: Revision['revise'] = (problem, { resolve }) =>
    (problem.severity ?? rule.severity) === 'warning' && resolve(isKeptByInstaller)
      ? { ...problem, severity: 'info' }
      : problem;
  return withRevision(rule, { references: [isKeptByInstaller], revise });
}
