import { defineRule } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { quote } from '@agentlint/syntax';
import { rangeOfRule } from '../../permissions/located';
import { permissionRulesOf, type PermissionRule } from '../../permissions/view';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'permissions/overridden-rule',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: "An 'allow' or 'ask' rule never applies, because the same rule or its whole tool is denied.",
  source: claudeDocs('permissions'),
  examples: {
    wrong: withPermissions({ allow: ['Bash(git status)'], deny: ['Bash'] }),
    right: withPermissions({ allow: ['Bash(git status)'], deny: ['Bash(git push *)'] }),
  },
  check({ file, report }) {
    const rules = permissionRulesOf(file).filter(({ flaw }) => !flaw);
    const denied = new Map(rules.filter(({ list }) => list === 'deny').map((rule) => [normalised(rule), rule]));
    for (const rule of rules) {
      const winner = rule.list === 'deny' ? undefined : (denied.get(normalised(rule)) ?? denied.get(rule.tool));
      if (!winner) continue;
      report({
        ...rangeOfRule(file, rule),
        message: `${quote(rule.text)} never applies: Claude Code checks 'deny' first, and ${quote(winner.text)} is there`,
        help: 'Narrow the deny rule, or remove this one.',
      });
    }
  },
});

function normalised({ tool, specifier = '*' }: PermissionRule): string {
  return specifier === '*' ? tool : `${tool}(${specifier.replace(/:\*$/, ' *')})`;
}
