// Copilot CLI 1.0.102 takes what it may do from flags and a person's own settings. A repository can only take away.
import { childOf, foldersUp, type SourceFile } from '@agentlint/engine';
import type { Attempt, Call, Ruling } from '@agentlint/harness/model/calls';
import { modesAt } from '@agentlint/harness/model/permissions';
import type { Action, Permission } from '@agentlint/harness/model/types';
import { byRule, DEFAULT, rulesAmong, unknown } from '@agentlint/harness/permissions/rulings';
import { matchesWildcards } from '@agentlint/harness/permissions/wildcards';

const TOOLS = { run: ['bash'], read: ['view'], write: ['create', 'edit'], fetch: ['web_fetch'] };

export const toolsFor = ({ action, subject }: Call): string[] =>
  action === 'call' ? [subject.replace(/\/(?=[^/]*$)/, '-')] : TOOLS[action];

export function grantsIn({ data }: SourceFile): Permission[] {
  const denied = (key: string, action: Action): Permission[] =>
    modesAt(data, key).map(({ text, start, end }) => ({
      type: 'rule',
      decision: 'deny',
      action,
      tool: key,
      pattern: text,
      text,
      start,
      end,
    }));
  return [...denied('deniedUrls', 'fetch'), ...denied('disabledMcpServers', 'call')];
}

export function decide({ call, folder, permissions, workspace }: Attempt): Ruling {
  const rules = rulesAmong(permissions).filter(({ action }) => action === call.action);
  const [sure, doubted] = [true, undefined].map((fit) => rules.find(({ text }) => fits(text, call) === fit));
  if (sure) return byRule(sure, 'a setting of its CLI denies it');
  if (doubted) return unknown('it is not known whether this pattern matches', doubted);
  const isAbove = (one: string): boolean => workspace.hasFile(one, '.github/copilot/settings.json');
  if ((call.action === 'fetch' || call.action === 'call') && foldersUp(folder).slice(1).some(isAbove))
    return unknown('it is not known whether it takes settings from a folder above');
  const inEditor = /"chat\.(?:tools|agent)\.[\w.]*(?:[aA]utoApprove|[aA]llowList|[dD]enyList|sandbox)/;
  return inEditor.test(workspace.read(childOf(folder, '.vscode/settings.json')) ?? '')
    ? unknown('.vscode/settings.json sets approvals for VS Code, which are not modelled')
    : DEFAULT;
}

/** Undefined where `copilot help permissions` does not say. A host alone stands for HTTPS. */
function fits(pattern: string, { action, subject }: Call): boolean | undefined {
  if (action === 'call') return subject.startsWith(`${pattern}/`);
  const { protocol, host, hostname } = new URL(subject);
  const [, scheme = 'https:', wanted = '', path] = /^(?:(\w+:)\/\/)?([^/]*)\/?(.*)$/s.exec(pattern.toLowerCase()) ?? [];
  if (scheme === protocol && !path && matchesWildcards(wanted, host)) return true;
  const domain = wanted.replace(/^\*\.|:\d+$/g, '');
  return hostname === domain || hostname.endsWith(`.${domain}`) || matchesWildcards(wanted, hostname)
    ? undefined
    : false;
}
