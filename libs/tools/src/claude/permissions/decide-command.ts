import { resolvePath } from '@agentlint/engine';
import type { Ruling } from '@agentlint/harness/model/calls';
import type { Decision } from '@agentlint/harness/model/types';
import { commandLineOf, type Step } from '@agentlint/harness/permissions/command-line';
import { byMode, byRule, DEFAULT, strictest, unknown, type Rule } from '@agentlint/harness/permissions/rulings';
import { quote } from '@agentlint/syntax';
import { changesFiles, formsToAllow, formsToRestrict, innerArgv, isReadOnly, pathsOf } from './commands';
import { isExact, matchesCommand } from './matching';
import { isInside, isProtected, pathRule } from './paths';
import { NEEDS_NO_RULE, wholeRule, type Setting } from './setting';

const UNCHECKED: Ruling = {
  answer: 'default',
  reason: "it asks about a group, a substitution or '&', whatever the parts are",
};

export function decideCommand(line: string, setting: Setting): Ruling {
  const { steps, syntax, hasSubstitution } = commandLineOf(line);
  // A comment too makes the line more than its command.
  const compound = steps.some(({ whole }) => whole === line) ? undefined : line;
  const restricting = (
    list: Decision,
    forms = [line, ...steps.flatMap(formsToRestrict)],
    among = setting,
  ): Rule | undefined => wholeRule(setting, 'Bash', list) ?? commandRule(among, list, forms, compound);
  // It looks at the rules that name a command exactly first, and stops at an ask among them. In a group it does not.
  const exact = { ...setting, rules: setting.rules.filter(({ pattern = '*' }) => isExact(pattern)) };
  const isGrouped = /[({&]/.test(syntax) || hasSubstitution;
  const others = steps.filter((step) => isGrouped || !commandRule(exact, 'ask', formsToRestrict(step)));
  const denying =
    others.length === steps.length
      ? restricting('deny')
      : (restricting('deny', undefined, exact) ?? restricting('deny', others.flatMap(formsToRestrict)));
  if (denying) return byRule(denying);
  const overtaken = syntax === '' ? undefined : restricting('deny');
  if (overtaken) return unknown('in this shell syntax, an ask for the very command may come first', overtaken);
  const onPaths = strictest(
    steps.map((step, at) => (step.isSubstituted ? DEFAULT : byPathRules(step, steps.slice(0, at), setting))),
  );
  if (onPaths.answer === 'deny') return onPaths;
  const asking = restricting('ask');
  if (asking) return byRule(asking);
  if (onPaths.answer !== 'default') return onPaths;

  const parts = steps.map((step) => decideStep(step, setting));
  const needed = parts.filter((one) => one !== NEEDS_NO_RULE);
  // One part that needs approval settles it, whatever is unknown of the others.
  if (needed.includes(DEFAULT)) return strictest(needed.filter(({ answer }) => answer !== 'unknown'));
  const ruling = needed.length === 0 ? NEEDS_NO_RULE : strictest(needed);
  if (wholeRule(setting, 'Bash', 'allow')) return ruling;
  const isRelocated = steps.length > 1 && steps.some(({ argv }) => argv[0] === 'cd' && argv[1] !== '.');
  const mindsFolder = (step: Step): boolean => step.argv[0] === 'git' || pathsOf(step).writes.length > 0;
  if (isRelocated && steps.some(mindsFolder))
    return unknown("after 'cd' it may ask about a command that a rule allows");
  if (/[({&]/.test(syntax) || steps.some(({ words }) => words.some((word) => /^(?:\$\(|`)/.test(word))))
    return UNCHECKED;
  const isPlain = /^(?:if|then|elif|else|fi|!| )*$/.test(syntax) && steps.every(({ isLiteral }) => isLiteral);
  return isPlain ? ruling : unknown('it may ask about this shell syntax, though no part needs approval', ruling.by);
}

/** Only a rule without a wildcard in its middle is compared with a `compound` line as a whole. */
function commandRule(
  { rules }: Setting,
  list: Decision,
  forms: readonly string[],
  compound?: string,
): Rule | undefined {
  return rules.find(
    ({ tool, decision, pattern }) =>
      tool === 'Bash' &&
      decision === list &&
      pattern !== undefined &&
      forms.some((form) => (form !== compound || !/\*./.test(pattern)) && matchesCommand(pattern, form)),
  );
}

/** Read and Edit rules also hold for the commands and redirections that it knows to read or write. */
function byPathRules(step: Step, earlier: readonly Step[], { rules, folder }: Setting): Ruling {
  const { reads, writes } = pathsOf(step);
  const moves = earlier.flatMap(({ argv }) => (argv[0] === 'cd' ? (argv[1] ?? '~/') : []));
  const from = moves.reduce(resolved, folder);
  const ruleOn = (paths: readonly string[], tool: string, list: Decision): Rule | undefined =>
    paths.map((path) => pathRule(rules, tool, list, resolved(from, path), folder)).find(Boolean);
  const denying = ruleOn(reads, 'Read', 'deny') ?? ruleOn(writes, 'Edit', 'deny');
  if (denying && from !== folder) return unknown("after 'cd' it may only ask about a file that a rule denies", denying);
  if (denying) return byRule(denying, 'a rule denies a file that the command uses');
  const mayHold = ({ tool, decision }: Rule): boolean =>
    decision === 'deny' && ((tool === 'Read' && reads.length > 0) || (tool === 'Edit' && writes.length > 0));
  const isExpanded = [...reads, ...writes].some((path) => /[$`]/.test(path)) && !step.isLiteral;
  if (isExpanded && rules.some(mayHold)) return unknown('a deny rule may hold for what the shell makes of its paths');
  return DEFAULT;
}

const resolved = (folder: string, path: string): string => resolvePath(path.startsWith('~/') ? '' : folder, path);

function decideStep(step: Step, setting: Setting): Ruling {
  const { rules, folder, mode } = setting;
  const { reads, writes, redirected } = pathsOf(step);
  const [read = [], written = [], targets = []] = [reads, writes, redirected].map((paths) =>
    paths.map((path) => resolved(folder, path)),
  );
  const whole = wholeRule(setting, 'Bash', 'allow');
  const rule = whole ?? commandRule(setting, 'allow', formsToAllow(step));
  const accepting = mode?.text === 'acceptEdits' ? mode : undefined;
  const isAccepted = accepting && changesFiles(innerArgv(step));
  const readOnly = isReadOnly(step);
  if (!rule && !isAccepted && readOnly === false) return DEFAULT;

  if (written.some(isProtected)) return DEFAULT;
  if (written.some((path) => isProtected(path) === undefined))
    return unknown('it may protect a file that the command changes', rule);
  if (whole) return byRule(whole);
  const entered = /^(?:cd|find)$/.test(step.argv[0] ?? '')
    ? step.argv.slice(1, 2).map((one) => resolved(folder, one))
    : [];
  const outside = [...read, ...written, ...entered].filter((path) => !isInside(path, folder));
  const isGranted = (path: string): boolean =>
    setting.reachesFurther ||
    ['Read', 'Edit'].some((tool) => wholeRule(setting, tool, 'allow') ?? pathRule(rules, tool, 'allow', path, folder));
  if (outside.length > 0)
    return outside.every(isGranted)
      ? unknown('the settings may grant its paths outside the starting folder', rule)
      : DEFAULT;
  if ([...reads, ...writes].some((path) => /[^./]\/\.\.\//.test(path))) return DEFAULT;
  const mayWrite = (path: string): unknown =>
    accepting ?? wholeRule(setting, 'Edit', 'allow') ?? pathRule(rules, 'Edit', 'allow', path, folder);
  if (!targets.every(mayWrite)) return DEFAULT;
  if (rule) return byRule(rule);
  if (isAccepted) {
    const isBare =
      changesFiles(step.argv) && step.variables.length === 0 && step.argv[0] !== 'tee' && step.argv[0] !== 'mv';
    return isBare
      ? byMode('allow', accepting, 'this mode accepts commands that change files')
      : unknown('this mode may accept it', accepting);
  }
  if (readOnly && targets.length === 0) return NEEDS_NO_RULE;
  return unknown(`it may take ${quote(step.text)} for a command that only reads`);
}
