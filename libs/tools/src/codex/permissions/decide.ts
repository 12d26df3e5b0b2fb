// What Codex 0.177.3 does with a call: the strictest rule that matches, and else its sandbox and approval policy.
import { isWithin, leavesWorkspace, nameOf } from '@agentlint/engine';
import type { Attempt, Call, Ruling } from '@agentlint/harness/model/calls';
import { commandLineOf } from '@agentlint/harness/permissions/command-line';
import {
  byMode,
  byRule,
  DEFAULT,
  modeAmong,
  modesAmong,
  rulesAmong,
  strictest,
  unknown,
  type Mode,
  type Rule,
} from '@agentlint/harness/permissions/rulings';
import { valueAt } from '@agentlint/syntax';
import { matchesPrefix } from './matching';
import { hostExecutablesIn, starlarkOf } from './view';

export function toolsFor({ action, subject }: Call): string[] {
  if (action === 'call') return [`mcp__${subject.replace(/\/(?=[^/]*$)/, '__').replace(/\W/g, '_')}`];
  // It reads through its shell.
  return action === 'write' ? ['apply_patch'] : action === 'fetch' ? [] : ['Bash'];
}

const SHELLS = ['/bin/bash', '/bin/zsh'];
const NOT_SPLIT: Ruling = {
  answer: 'default',
  reason: 'it applies no rule to a line with a redirection, a variable, a substitution or a group',
};

const DECIDERS = { run: decideCommand, read: decideRead, write: decideWrite, fetch: decideFetch, call: decideCall };

export function decide(attempt: Attempt): Ruling {
  const ruling = DECIDERS[attempt.call.action](attempt);
  if (ruling.answer !== 'ask') return ruling;
  const policy = modeAmong(attempt.permissions, 'approval_policy');
  if (policy?.text === 'never')
    return byMode('deny', policy, 'it would need approval, which this policy never asks for');
  const isGranular = attempt.files.some(({ data }) => valueAt(data, 'approval_policy')?.type === 'map');
  return isGranular ? unknown("a granular 'approval_policy' may turn this prompt into a refusal", ruling.by) : ruling;
}

function decideCommand({ call, permissions, files }: Attempt): Ruling {
  const rules = rulesAmong(permissions);
  const isPinned = (name: string): boolean =>
    files.some((file) => file.kind === 'codex-rules' && hostExecutablesIn(file).includes(name));
  // A program that is given by a path goes by its name, unless a rule has that very path.
  const on = ([program = '', ...args]: readonly string[]): Ruling => {
    const matching = (name: string): Rule[] =>
      rules.filter(({ words }) => words?.[0]?.includes(name) && matchesPrefix(words, [name, ...args]));
    const [exact, named] = [matching(program), matching(nameOf(program))];
    if (exact.length === 0 && named.length > 0 && isPinned(nameOf(program)))
      return unknown('that hangs on the paths which host_executable lists', named[0]);
    return strictest((exact.length > 0 ? exact : named).map((rule) => byRule(rule)));
  };
  const { steps, isPlain } = commandLineOf(call.subject);
  const isSplit = isPlain && steps.every(({ variables, redirections }) => variables.length + redirections.length === 0);
  const parts = strictest(steps.map(({ argv }) => on(argv)));
  const missed = steps.map(({ argv }) => on(argv).by).find(Boolean);
  const isInDoubt = steps.some(({ hasPattern }) => hasPattern) || /\\|(?:^|\s)#/.test(call.subject);
  if (isSplit && isInDoubt && missed)
    return unknown('it may not split this line, and then applies no rule to it', missed);
  if (isSplit && parts.answer === 'deny') return parts;
  if (files.some((file) => file.kind === 'codex-rules' && starlarkOf(file).isPartial))
    return unknown('a rules file computes rules, and agentlint runs no Starlark');
  if (isSplit && parts.answer !== 'default') return parts;
  const onShell = isSplit ? undefined : SHELLS.map((shell) => on([shell, '-lc', call.subject]).by).find(Boolean);
  if (onShell) return unknown("it compares such a line as a whole, behind the name of the person's shell", onShell);
  const sandbox = modeAmong(permissions, 'sandbox_mode');
  if (sandbox?.text !== 'danger-full-access') return isSplit ? parts : missed ? NOT_SPLIT : DEFAULT;
  return steps.some(({ argv }) => argv.includes('rm'))
    ? byMode('unknown', sandbox, 'without a sandbox it still stops at some commands that delete')
    : byMode('allow', sandbox, 'no rule restricts it, and there is no sandbox');
}

function underProfile({ permissions }: Attempt): Ruling | undefined {
  const profile = modeAmong(permissions, 'default_permissions');
  return profile && byMode('unknown', profile, 'permission profiles are not modelled');
}

function decideRead(attempt: Attempt): Ruling {
  return (
    underProfile(attempt) ?? { answer: 'default', reason: 'no rule is about files, and its sandbox lets it read any' }
  );
}

function decideWrite(attempt: Attempt): Ruling {
  const { call, folder, permissions } = attempt;
  const sandbox = modeAmong(permissions, 'sandbox_mode');
  const profile = underProfile(attempt);
  if (profile || !sandbox) return profile ?? DEFAULT;
  if (sandbox.text === 'danger-full-access') return byMode('allow', sandbox, 'there is no sandbox');
  if (sandbox.text === 'read-only') return byMode('ask', sandbox, 'the sandbox lets it write nothing unasked');
  const path = call.subject;
  return leavesWorkspace(path) || !isWithin(path, folder) || /^~|(?:^|\/)\.(?:git|codex|agents|aws)\//.test(path)
    ? byMode('unknown', sandbox, 'the sandbox may keep it from this path')
    : byMode('allow', sandbox, 'the sandbox lets it write in the starting folder');
}

function decideFetch(attempt: Attempt): Ruling {
  const { hostname } = new URL(attempt.call.subject);
  const rule = rulesAmong(attempt.permissions).find(
    ({ action, pattern }) => action === 'fetch' && pattern === hostname,
  );
  if (rule) return unknown('a network rule holds only where its proxy is switched on', rule);
  const opening = modeAmong(attempt.permissions, 'sandbox_workspace_write.network_access');
  const sandbox = modeAmong(attempt.permissions, 'sandbox_mode');
  const open = sandbox?.text === 'danger-full-access' ? sandbox : opening?.text === 'true' ? opening : undefined;
  return open
    ? byMode('unknown', open, 'it fetches through commands, which may reach the network')
    : (underProfile(attempt) ?? DEFAULT);
}

function decideCall({ call, permissions }: Attempt): Ruling {
  const [, server, tool] = /^(.*)\/(.*)$/s.exec(call.subject) ?? [];
  const table = `mcp_servers.${server}`;
  const enabled = modeAmong(permissions, `${table}.enabled`);
  if (enabled?.text === 'false') return byMode('deny', enabled, 'the server is switched off');
  const nearestList = (key: string): Mode[] =>
    modesAmong(permissions, `${table}.${key}`).filter(({ file }, _, all) => file === all.at(-1)?.file);
  const disabled = nearestList('disabled_tools').find(({ text }) => text === tool);
  if (disabled) return byMode('deny', disabled, 'the tool is switched off');
  const only = nearestList('enabled_tools');
  if (only[0] && !only.some(({ text }) => text === tool))
    return byMode('deny', only[0], 'the tool is not in this list');
  const mode =
    modeAmong(permissions, `${table}.tools.${tool}.approval_mode`) ??
    modeAmong(permissions, `${table}.default_tools_approval_mode`);
  if (mode?.text === 'approve') return byMode('allow', mode, 'this mode approves the tool');
  if (mode?.text === 'prompt') return byMode('ask', mode, 'this mode asks about the tool');
  return mode?.text === 'writes' ? byMode('unknown', mode, 'that hangs on what the server says of the tool') : DEFAULT;
}
