import {
  childOf,
  leavesWorkspace,
  resolvePath,
  type Problem,
  type SourceFile,
  type Workspace,
} from '@agentlint/engine';
import { fact, type ToolFile } from '@agentlint/harness';
import { lossAt } from '@agentlint/harness/model/loss';
import type { SettingsFormat } from '@agentlint/harness/settings/format';
import {
  ANY,
  BOOLEAN,
  each,
  listOf,
  NUMBER,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRING_OR_STRINGS,
} from '@agentlint/harness/shape';
import { quote, rangeOf, stringAt, stringsOf, valueAt, type Node } from '@agentlint/syntax';
import { geminiPackage } from '../sources';
import { PERMISSION_CHECKS } from './checks';
import { policyTablesIn, rulesIn, SHELL } from './view';

export const POLICY_DOCS = geminiPackage('docs/reference/policy-engine.md');

const RULE = object(
  {
    ...each('toolName commandPrefix', STRING_OR_STRINGS),
    ...each('subagent mcpName argsPattern commandRegex denyMessage deny_message', STRING),
    ...each(
      'interactive allowRedirection allow_redirection allowCommandSubstitution allow_command_substitution',
      BOOLEAN,
    ),
    decision: oneOf('allow deny ask_user'),
    priority: NUMBER,
    modes: listOf(oneOf('default autoEdit plan yolo')),
    toolAnnotations: OBJECT,
  },
  { required: ['toolName', 'decision', 'priority'] },
);

const DROPPED = { cost: 'file-dropped', does: 'uses no rule of this file' } as const;

const POLICY: SettingsFormat = {
  shape: object({ rule: listOf(RULE), safety_checker: listOf(ANY) }),
  onBadValue: fact(DROPPED, POLICY_DOCS),
  meant: { policy: 'rule', policies: 'rule' },
};

/** Lookarounds and backreferences. */
const BEYOND_RE2 = /(?<!\\)(?:\(\?<?[=!]|\\[1-9](?!\d))/;

function badPriority(table: Node): Node | undefined {
  const node = valueAt(table, 'priority');
  return node?.type === 'number' && !(Number.isInteger(node.value) && node.value >= 0 && node.value <= 999)
    ? node
    : undefined;
}

function faultsIn(table: Node): Problem[] {
  const problems: Problem[] = [];
  const priority = badPriority(table);
  if (priority) {
    const message = "'priority' must be a whole number from 0 to 999, so Gemini CLI uses no rule of this file";
    problems.push({ ...rangeOf(priority), message, help: 'Change the number.' });
  }
  const patterns = ['commandPrefix', 'commandRegex', 'argsPattern'].filter((key) => valueAt(table, key));
  const [used = '', unused] = patterns;
  const regex = used === 'commandPrefix' ? undefined : stringAt(table, used);
  if (regex && BEYOND_RE2.test(regex.value)) {
    const message = 'RE2 has no lookaround and no backreference, so Gemini CLI skips this rule';
    problems.push({ ...rangeOf(regex), message, help: 'Write the exception as a rule with a higher priority.' });
  }
  const extra = unused === undefined ? undefined : valueAt(table, unused);
  if (extra) {
    const message = `beside ${quote(used)}, Gemini CLI ignores ${quote(unused ?? '')}`;
    problems.push({ ...rangeOf(extra), message, help: 'Give each its own rule.', severity: 'warning' });
  }
  const tools = valueAt(table, 'toolName');
  const isWellTyped = tools?.type === 'string' || tools?.type === 'list';
  if (isWellTyped && used.startsWith('command') && stringAt(table, 'toolName')?.value !== SHELL) {
    const message = `${quote(used)} goes with no other 'toolName' than "${SHELL}", so Gemini CLI reports an error`;
    problems.push({ ...rangeOf(tools), message, help: `Write toolName = "${SHELL}".`, severity: 'warning' });
  }
  return problems;
}

function pathsInSettings(folder: string, workspace: Workspace): string[] {
  const settings = workspace.open(childOf(folder, '.gemini/settings.json'), 'gemini-settings', folder);
  return ['policyPaths', 'adminPolicyPaths'].flatMap((key) =>
    stringsOf(valueAt(settings?.data, key)).map(({ value }) => value),
  );
}

/** Gemini CLI has switched off a project's own policies, but loads any that the settings name. */
export function isNamedInSettings(file: SourceFile, workspace: Workspace): boolean {
  return pathsInSettings(file.root, workspace).some((written) =>
    [`.gemini/policies/${file.name}`, '.gemini/policies'].some((path) => written.replace(/\/$/, '').endsWith(path)),
  );
}

/** Undefined where the path that the settings give need not be in the workspace. */
export function pathOfPolicy(folder: string, written: string): string | undefined {
  const path = resolvePath(folder, written);
  return leavesWorkspace(path) || /^~|\$/.test(written) ? undefined : path;
}

function policiesNamedIn(folder: string, workspace: Workspace): string[] {
  return pathsInSettings(folder, workspace)
    .flatMap((written) => pathOfPolicy(folder, written) ?? [])
    .flatMap((path) => (path.endsWith('.toml') ? path : workspace.allMatches(path, ['*.toml'])));
}

export const POLICY_FILE: ToolFile<'gemini-policy'> = {
  id: 'gemini-policy',
  role: 'config',
  syntax: 'toml',
  patterns: ['.gemini/policies/*.toml'],
  isSwitchedOn: isNamedInSettings,
  namedIn: policiesNamedIn,
  lossesIn: (file) =>
    policyTablesIn(file)
      .flatMap((table) => badPriority(table) ?? [])
      .flatMap((node) => lossAt(node, DROPPED)),
  settings: POLICY,
  permissionsIn: rulesIn,
  ...PERMISSION_CHECKS,
  malformedRules: (file) => policyTablesIn(file).flatMap(faultsIn),
};
