// What Claude Code 2.1.358 does with a call: a deny wins, then an ask, then an allow, and the mode decides the rest.
import { leavesWorkspace } from '@agentlint/engine';
import type { Attempt, Call, Ruling } from '@agentlint/harness/model/calls';
import type { Decision } from '@agentlint/harness/model/types';
import {
  byMode,
  byRule,
  DEFAULT,
  loosest,
  modeAmong,
  modesAmong,
  rulesAmong,
  strictest,
  unknown,
  type Mode,
  type Rule,
} from '@agentlint/harness/permissions/rulings';
import { decideCommand } from './decide-command';
import { matchesHost, matchesTool } from './matching';
import { isInside, isProtected, pathRule } from './paths';
import { matchesParameter } from './rule-syntax';
import { NEEDS_NO_RULE, wholeRule, type Setting } from './setting';

const TOOLS = { run: ['Bash'], read: ['Read'], write: ['Write', 'Edit'], fetch: ['WebFetch'] };

export function toolsFor({ action, subject }: Call): string[] {
  if (action !== 'call') return TOOLS[action];
  return [`mcp__${subject.replace(/\/(?=[^/]*$)/, '__').replace(/[^\w-]/g, '_')}`];
}

export function decide(attempt: Attempt): Ruling {
  const { call, folder, permissions } = attempt;
  const rules = rulesAmong(permissions).filter(({ tool, pattern }) => !matchesParameter({ tool, specifier: pattern }));
  const reachesFurther = modeAmong(permissions, 'permissions.additionalDirectories') !== undefined;
  const setting = { rules, folder, reachesFurther, mode: modeAmong(permissions, 'permissions.defaultMode') };
  const ruling = byRules(attempt, setting);
  if (ruling.answer === 'deny' || ruling.answer === 'unknown') return ruling;
  const on = (key: string): Mode | undefined => {
    const found = modeAmong(permissions, key);
    return found?.text === 'false' ? undefined : found;
  };
  const { mode } = setting;
  const prompts = ruling.answer === 'ask' || (ruling.answer === 'default' && ruling !== NEEDS_NO_RULE);
  const sandbox = on('sandbox.enabled');
  const approvesAll = modeAmong(permissions, 'sandbox.autoAllowBashIfSandboxed')?.text !== 'false';
  if (call.action === 'run' && prompts && sandbox && approvesAll && ruling.by?.text.includes('(') !== true)
    return byMode('unknown', sandbox, 'it runs a command unasked where the machine has a sandbox');
  const isOutside = (call.action === 'read' || call.action === 'write') && !isInside(call.subject, folder);
  const reach = permissions.find(
    (one) => one.type === 'mode' && one.setting.endsWith('Directories') && one.text !== 'false',
  );
  if (isOutside && reach?.type === 'mode') return byMode('unknown', reach, 'this setting may hold for the path');
  if (mode?.text === 'plan' && call.action !== 'read' && ruling !== NEEDS_NO_RULE)
    return byMode('unknown', mode, 'what it does before a plan is accepted is not modelled');
  if (!prompts) return ruling;
  if (mode?.text === 'dontAsk') return byMode('deny', mode, 'this mode denies what would need approval');
  // Only older versions take these two from a project.
  if (mode?.text === 'bypassPermissions' && ruling.answer === 'default')
    return byMode('allow', mode, 'this mode asks nothing');
  const unmodelled = mode?.text === 'auto' ? mode : on('permissions.denyInsteadOfPrompting');
  return unmodelled
    ? byMode('unknown', unmodelled, 'what becomes of a prompt under this setting is not modelled')
    : ruling;
}

function byRules(attempt: Attempt, setting: Setting): Ruling {
  const { call, permissions } = attempt;
  const { action, subject } = call;
  if (action === 'run') return decideCommand(subject, setting);
  if (action === 'read' || action === 'write') return decidePath(attempt, setting);
  const [tool = ''] = toolsFor(call);
  if (action === 'fetch') {
    const { hostname } = new URL(subject);
    const forHost = (list: Decision) => (rule: Rule) =>
      rule.tool === tool && rule.decision === list && matchesHost(rule.pattern ?? '', hostname);
    const ruling = firstOf((list) => wholeRule(setting, tool, list) ?? setting.rules.find(forHost(list)));
    const mayBeApproved = ruling === DEFAULT && setting.mode?.text === 'dontAsk';
    return mayBeApproved
      ? unknown('this mode denies it, unless the host is among those that need no approval', setting.mode)
      : ruling;
  }
  const off = modesAmong(permissions, 'disabledMcpjsonServers').find(({ text }) => subject.startsWith(`${text}/`));
  if (off) return byMode('deny', off, 'the server is switched off');
  const ruling = firstOf((list) => wholeRule(setting, tool, list));
  const onInput = setting.rules.find(
    (rule) => rule.decision !== 'allow' && rule.pattern && matchesTool(rule.tool, tool),
  );
  return onInput && ruling.answer !== 'deny' ? unknown("a rule tests the call's input", onInput) : ruling;
}

const firstOf = (ruleIn: (list: Decision) => Rule | undefined): Ruling =>
  byRule(ruleIn('deny') ?? ruleIn('ask') ?? ruleIn('allow'));

function decidePath({ call, workspace }: Attempt, setting: Setting): Ruling {
  const { action, subject } = call;
  const paths = [...new Set([subject, leavesWorkspace(subject) ? subject : workspace.realPath(subject)])];
  const forTool = (tool: string): Ruling => {
    const rulings = paths.map((path) =>
      action === 'read' ? decideRead(path, setting) : decideWrite(tool, path, setting),
    );
    return strictest(rulings);
  };
  const [ruling = DEFAULT, ...others] = toolsFor(call).map(forTool);
  // A file that exists can be changed with either tool.
  const differ = others.some(({ answer }) => answer !== ruling.answer);
  if (differ && leavesWorkspace(subject)) return unknown('that hangs on whether the file exists', ruling.by);
  return differ && workspace.status(subject) !== 'missing' ? loosest([ruling, ...others]) : ruling;
}

function decideRead(path: string, setting: Setting): Ruling {
  const { rules, folder } = setting;
  const ruling = firstOf((list) => wholeRule(setting, 'Read', list) ?? pathRule(rules, 'Read', list, path, folder));
  if (ruling !== DEFAULT) return ruling;
  return isInside(path, folder) ? NEEDS_NO_RULE : byRule(pathRule(rules, 'Edit', 'allow', path, folder));
}

function decideWrite(tool: string, path: string, setting: Setting): Ruling {
  const { rules, folder, mode } = setting;
  const ruling = firstOf((list) => wholeRule(setting, tool, list) ?? pathRule(rules, 'Edit', list, path, folder));
  if (ruling.answer === 'deny') return ruling;
  const unreadable = wholeRule(setting, 'Read', 'deny') ?? pathRule(rules, 'Read', 'deny', path, folder);
  if (unreadable) return byRule(unreadable, 'it does not write what it may not read');
  const isAccepted = ruling === DEFAULT && mode?.text === 'acceptEdits' && isInside(path, folder);
  const granted = isAccepted ? byMode('allow', mode, 'this mode accepts edits') : ruling;
  if (granted.answer !== 'allow' || isProtected(path) === false) return granted;
  if (!isProtected(path)) return unknown('it may protect this path, whatever the rules allow', granted.by);
  return { answer: 'default', reason: 'it protects this path, and asks whatever the rules allow' };
}
