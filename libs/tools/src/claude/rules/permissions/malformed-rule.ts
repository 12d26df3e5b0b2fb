import { defineRule } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { quote } from '@agentlint/syntax';
import { rangeOfRule, rewriteRule } from '../../permissions/located';
import { permissionRulesOf, RULE_KINDS } from '../../permissions/view';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'permissions/malformed-rule',
  severity: 'error',
  kinds: RULE_KINDS,
  description: 'A permission rule is not in a form that Claude Code accepts. In frontmatter this is a warning.',
  source: claudeDocs('permissions'),
  fixable: true,
  examples: {
    wrong: withPermissions({ deny: ['WebFetch(example.com)'] }),
    right: withPermissions({ deny: ['WebFetch(domain:example.com)'] }),
  },
  check({ file, config, report }) {
    const inSettings = file.kind === 'claude-settings';
    for (const rule of permissionRulesOf(file)) {
      const { flaw, text, tool } = rule;
      if (!flaw || config.knows('tools', tool)) continue;
      const { correction } = flaw;
      report({
        ...rangeOfRule(file, rule),
        message: `${quote(text)} ${inSettings ? 'is dropped by Claude Code' : 'matches no tool call'}: ${flaw.reason}`,
        help: flaw.help,
        severity: inSettings ? 'error' : 'warning',
        fix: correction && rewriteRule(file, rule, correction.length, correction.text),
      });
    }
  },
});
