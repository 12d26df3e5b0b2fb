import { childOf, type Problem, type SourceFile, type Workspace } from '@agentlint/engine';
import { fact, type ToolFile } from '@agentlint/harness';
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

const POLICY: SettingsFormat = {
  shape: object({ rule: listOf(RULE), safety_checker: listOf(ANY) }),
  onBadValue: fact({ cost: 'file-dropped', does: 'uses no rule of this file' }, POLICY_DOCS),
  meant: { policy: 'rule', policies: 'rule' },
};

/** Lookarounds and backreferences. */
const BEYOND_RE2 = /(?<!\\)(?:\(\?<?[=!]|\\[1-9](?!\d))/;

function faultsIn(table: Node): Problem[] {
  const problems: Problem[] = [];
  const priority = valueAt(table, 'priority');
  if (
    priority?.type === 'number' &&
    !(Number.isInteger(priority.value) && priority.value >= 0 && priority.value <= 999)
  ) {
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

/** Gemini CLI has switched off a project's own policies, but loads any that the settings name. */
export function isNamedInSettings(file: SourceFile, workspace: Workspace): boolean {
  const settings = workspace.open(childOf(file.root, '.gemini/settings.json'), 'gemini-settings', file.root);
  return ['policyPaths', 'adminPolicyPaths']
    .flatMap((key) => stringsOf(valueAt(settings?.data, key)))
    .some(({ value }) =>
      [`.gemini/policies/${file.name}`, '.gemini/policies'].some((path) => value.replace(/\/$/, '').endsWith(path)),
    );
}

export const POLICY_FILE: ToolFile<'gemini-policy'> = {
  id: 'gemini-policy',
  role: 'config',
  syntax: 'toml',
  patterns: ['.gemini/policies/*.toml'],
  isSwitchedOn: isNamedInSettings,
  settings: POLICY,
  permissionsIn: rulesIn,
  ...PERMISSION_CHECKS,
  malformedRules: (file) => policyTablesIn(file).flatMap(faultsIn),
};
