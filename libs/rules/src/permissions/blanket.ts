import type { SourceFile } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { claudeDocs } from '@agentlint/harness/sources';
import { entriesOf, quote, rangeOf, stringsOf, valueAt, type Node, type StringNode } from '@agentlint/syntax';

const WITHOUT_ASKING = 'run any command without asking';

/** What each tool's config may grant, and the values that grant it. */
const GRANTS: Readonly<Record<string, (file: SourceFile) => (readonly [string, readonly StringNode[]])[]>> = {
  'claude-settings': (file) => [
    ['skip every permission prompt', equalTo(valueAt(file.data, 'permissions', 'defaultMode'), 'bypassPermissions')],
    [WITHOUT_ASKING, anyCommandRules(file)],
  ],
  'codex-config': ({ data }) => [
    ['run commands with no sandbox', equalTo(valueAt(data, 'sandbox_mode'), 'danger-full-access')],
  ],
  'gemini-settings': ({ data }) => [[WITHOUT_ASKING, equalTo(valueAt(data, 'tools', 'allowed'), 'run_shell_command')]],
  'opencode-config': (file) => [[WITHOUT_ASKING, equalTo(opencodeShellPermission(parsedConfig(file).data), 'allow')]],
};

export default defineRule({
  id: 'permissions/blanket',
  severity: 'warning',
  kinds: Object.keys(GRANTS),
  description: 'Committed settings let the agent run any command, for everyone who opens the project.',
  source: claudeDocs('permissions'),
  examples: { wrong: withPermissions({ allow: ['Bash(*)'] }), right: withPermissions({ allow: ['Bash(git diff *)'] }) },
  check({ file, report }) {
    if (file.name === 'settings.local.json') return;
    for (const [effect, nodes] of GRANTS[file.kind]?.(file) ?? []) {
      for (const node of nodes) {
        report({
          ...rangeOf(node),
          message: `${quote(node.value)} tells ${toolNameOf(file)} to ${effect}, for everyone who opens this project`,
          help: 'Allow the commands that the project needs, and leave the rest to personal settings.',
        });
      }
    }
  },
});

function equalTo(node: Node | undefined, value: string): StringNode[] {
  return stringsOf(node).filter((one) => one.value === value);
}

function anyCommandRules(file: SourceFile): StringNode[] {
  const allow = valueAt(file.data, 'permissions', 'allow');
  const rules = allow?.type === 'list' ? stringsOf(allow) : [];
  return rules.filter(({ value }) => /^(?:Bash|PowerShell)(?:\(\*+(?::\*)?\))?$/.test(value.trim()));
}

/** The answer for every shell command. Undefined where patterns make exceptions. */
function opencodeShellPermission(data: Node | undefined): Node | undefined {
  const permission = valueAt(data, 'permission');
  const shell = permission?.type === 'map' ? (valueAt(permission, 'bash') ?? valueAt(permission, '*')) : permission;
  if (shell?.type !== 'map') return shell;
  return entriesOf(shell).length === 1 ? valueAt(shell, '*') : undefined;
}
