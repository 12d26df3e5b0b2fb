// What Cursor's docs say of a call (cli/reference/permissions, context/ignore-files). Cursor itself has not been run.
import { childOf, foldersUp, leavesWorkspace, nameOf, parentOf } from '@agentlint/engine';
import type { Attempt, Call, Ruling } from '@agentlint/harness/model/calls';
import { commandLineOf } from '@agentlint/harness/permissions/command-line';
import { hidingLine } from '@agentlint/harness/permissions/ignore-files';
import { byRule, DEFAULT, rulesAmong, unknown, type Rule } from '@agentlint/harness/permissions/rulings';
import { matchesWildcards, withBareForm } from '@agentlint/harness/permissions/wildcards';
import { matchesCommand, matchesPath } from './permissions';

const TOOLS = { run: 'Shell', read: 'Read', write: 'Write', fetch: 'WebFetch' };

export const toolsFor = ({ action, subject }: Call): string[] => [
  action === 'call' ? `MCP:${nameOf(subject)}` : TOOLS[action],
];

export function decide({ call, folder, permissions, workspace }: Attempt): Ruling {
  const { action, subject } = call;
  const isRead = action === 'read' && !leavesWorkspace(subject);
  const by = isRead ? hidingLine(subject, '.cursorignore', foldersUp(parentOf(subject)), workspace) : undefined;
  if (by) return { answer: 'deny', by, reason: 'it does not read an ignored file' };
  const [own = '', ...above] = foldersUp(folder).map((one) => childOf(one, '.cursor'));
  if (above.some((one) => workspace.isFile(`${one}/cli.json`)))
    return unknown('it is not known whether its CLI takes rules from a folder above');

  const rules = rulesAmong(permissions).filter((rule) => rule.action === action);
  const fitOf = (rule: Rule): boolean | undefined =>
    rule.pattern === undefined ? undefined : fits(rule.pattern, call, folder);
  for (const list of ['deny', 'allow']) {
    const listed = rules.filter(({ decision }) => decision === list);
    const [sure, doubted] = [true, undefined].map((fit) => listed.find((rule) => fitOf(rule) === fit));
    if (sure) return byRule(sure, 'a rule of its CLI matches, which the editor does not read');
    if (doubted) return unknown('its docs do not say whether this rule matches', doubted);
  }
  const isListed = (action === 'run' || action === 'call') && workspace.isFile(`${own}/permissions.json`);
  return isListed ? unknown('.cursor/permissions.json is not modelled') : DEFAULT;
}

/** Undefined where the docs do not say. */
function fits(pattern: string, { action, subject }: Call, folder: string): boolean | undefined {
  if (action === 'fetch') {
    const { hostname } = new URL(subject);
    return matchesWildcards(pattern, hostname) || (pattern === `*.${hostname}` ? undefined : false);
  }
  if (action === 'call') return matchesWildcards(pattern, subject.replace(/\/(?=[^/]*$)/, ':'));
  if (action !== 'run') {
    const path = folder && subject.startsWith(`${folder}/`) ? subject.slice(folder.length + 1) : subject;
    const mayMatch = matchesPath(pattern, nameOf(path)) || matchesWildcards(pattern.replace(/^\.\//, ''), path);
    return matchesPath(pattern, path) || (mayMatch ? undefined : false);
  }
  const { steps, isPlain } = commandLineOf(subject);
  const [first] = steps;
  const isSimple = isPlain && steps.length === 1 && first?.whole === first?.words.join(' ');
  if (pattern === '*' || (isSimple && first && matchesCommand(pattern, first.argv))) return true;
  const starts = withBareForm(`${pattern.replace(':', ' ').replace(/ \*$/, '')} *`);
  return steps.some(({ argv }) => starts.some((one) => matchesWildcards(one, argv.join(' ')))) ? undefined : false;
}
