import { defineRule } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { quote } from '@agentlint/syntax';
import { rangeOfRule, rewriteRule } from '../../permissions/located';
import { rulesOnSystemPaths } from '../../permissions/view';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'permissions/project-relative-path',
  severity: 'warning',
  kinds: ['claude-settings', 'claude-skill', 'claude-command'],
  description: "A rule means a path of the system, but one leading '/' starts from the project's root.",
  source: claudeDocs('permissions'),
  fixable: true,
  references: { rules: rulesOnSystemPaths },
  examples: {
    wrong: withPermissions({ deny: ['Read(/etc/**)'] }),
    right: withPermissions({ deny: ['Read(//etc/**)'] }),
  },
  check({ file, references, report }) {
    for (const rule of references.rules) {
      const { tool, specifier = '' } = rule;
      report({
        ...rangeOfRule(file, rule),
        message: `one '/' starts from the project's root, so ${quote(rule.text)} does not cover the system's ${quote(specifier)}`,
        help: `Write ${quote(`${tool}(/${specifier})`)}.`,
        fix: rewriteRule(file, rule, tool.length + 1, `${tool}(/`),
      });
    }
  },
});
