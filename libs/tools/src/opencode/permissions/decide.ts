// What OpenCode 1.19.5 does with a call: its configs are merged, its agent's rules follow, and the last match decides.
import { groupBy, leavesWorkspace, resolvePath, type SourceFile } from '@agentlint/engine';
import type { Attempt, Call, Ruling } from '@agentlint/harness/model/calls';
import { locate } from '@agentlint/harness/model/items';
import type { RulePermission } from '@agentlint/harness/model/types';
import { commandLineOf } from '@agentlint/harness/permissions/command-line';
import {
  byMode,
  DEFAULT,
  modeAmong,
  rulesAmong,
  strictest,
  unknown,
  type Rule,
} from '@agentlint/harness/permissions/rulings';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { stringsIn, valueAt } from '@agentlint/syntax';
import { findAgent } from '../agents';
import { PLACEHOLDER } from '../placeholders';
import { matches } from './matching';
import { ruleSetsIn } from './view';

const PERMISSIONS = { run: 'bash', read: 'read', write: 'edit', fetch: 'webfetch' };
const MOVES = /^(?:cd|chdir|pushd|popd)$/;
const TAKES_PATHS = /^(?:cd|chdir|pushd|rm|cp|mv|mkdir|touch|chmod|chown|cat)$/;

const permissionFor = ({ action, subject }: Call): string =>
  action === 'call' ? subject.replace(/[^\w-]/g, '_') : PERMISSIONS[action];

export function decide(attempt: Attempt): Ruling {
  const { folder, permissions, files, workspace } = attempt;
  if (files.some(hasPlaceholder)) return unknown('the permissions hold a variable that is filled in when it starts');
  const chosen = modeAmong(permissions, 'default_agent');
  if (chosen?.text === 'plan') return byMode('unknown', chosen, "this agent's own rules are not modelled");
  const agent = chosen?.text ?? 'build';
  const { written } = findAgent(agent, folder, workspace);
  const inAgentFile = written
    ? (ruleSetsIn(written)[0] ?? []).map((rule) => ({ ...rule, ...locate(written, rule) }))
    : [];

  const byFile = [...groupBy(rulesAmong(permissions), ({ file }) => file)];
  const isInOwnFolder = ([file]: [string, Rule[]]): boolean => /(?:^|\/)\.opencode\//.test(file);
  const under = (inOwnFolders: [string, Rule[]][]): Ruling => {
    const layers = [...byFile.filter((one) => !isInOwnFolder(one)), ...inOwnFolders].map(([, rules]) => rules);
    const of = (name?: string): Rule[][] => layers.map((rules) => rules.filter((rule) => rule.agent === name));
    return decideBy([...merged(of()), ...merged([...of(agent), inAgentFile])], attempt);
  };
  const [down, up] = [under(byFile.filter(isInOwnFolder)), under(byFile.filter(isInOwnFolder).reverse())];
  return down.answer === up.answer ? down : unknown('two configs in .opencode folders disagree', down.by);
}

const hasPlaceholder = (file: SourceFile): boolean =>
  stringsIn(valueAt(parsedConfig(file).data, 'permission')).some(({ value }) => value.search(PLACEHOLDER) >= 0);

/** As objects are: a later value takes the place of the earlier one, and so keeps its rank. `tools` comes first. */
export function merged<Rule extends RulePermission>(layers: readonly (readonly Rule[])[]): Rule[] {
  const all = layers.flat();
  const tools = new Map<string, Map<string | undefined, Rule>>();
  for (const rule of [...all.filter(({ priority }) => priority), ...all.filter(({ priority }) => !priority)]) {
    const earlier = tools.get(rule.tool);
    const patterns =
      earlier && rule.pattern !== undefined && !earlier.has(undefined) ? earlier : new Map<string | undefined, Rule>();
    tools.set(rule.tool, patterns.set(rule.pattern, rule));
  }
  return [...tools.values()].flatMap((patterns) => [...patterns.values()]);
}

function decideBy(rules: readonly Rule[], { call, folder }: Attempt): Ruling {
  const on = (permission: string, text: string): Ruling => {
    const rule = rules.findLast(({ tool, pattern = '*' }) => matches(tool, permission) && matches(pattern, text));
    if (!rule) return DEFAULT;
    const key = rule.pattern === undefined ? rule.tool : `${rule.tool} "${rule.pattern}"`;
    return {
      answer: rule.decision,
      by: { ...rule, text: `${key}: ${rule.decision}` },
      reason: 'this is the last rule that matches',
    };
  };
  const { action, subject } = call;
  const isOutside = (path: string): boolean => leavesWorkspace(path) || path.startsWith('~');
  const OUTSIDE = unknown("a path outside the repository also needs 'external_directory'");
  if (action === 'call') return on(permissionFor(call), '*');
  if (action !== 'run') {
    const ruling = on(permissionFor(call), subject);
    return action !== 'fetch' && isOutside(subject) ? OUTSIDE : ruling;
  }
  const { steps } = commandLineOf(subject);
  const reachesOut = steps.some(
    ({ argv: [program = '', ...args] }) =>
      TAKES_PATHS.test(program) && args.some((arg) => arg.startsWith('~') || isOutside(resolvePath(folder, arg))),
  );
  const checked = steps.filter(({ argv: [program] }) => program !== undefined && !MOVES.test(program));
  // Its parser gives a redirection at the end of a list to the list, and not to the last command.
  const rulings = checked.map((step) => on('bash', step === steps[0] ? step.whole : step.text));
  return strictest([...rulings, ...(reachesOut ? [OUTSIDE] : [])]);
}
