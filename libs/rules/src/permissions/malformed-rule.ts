import { defineRule, kindOf, kindsWith } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'permissions/malformed-rule',
  severity: 'error',
  kinds: kindsWith('malformedRules'),
  description: 'A permission rule is not in a form that its tool accepts. In frontmatter this is a warning.',
  source: claudeDocs('permissions'),
  fixable: true,
  examples: {
    wrong: withPermissions({ deny: ['WebFetch(example.com)'] }),
    right: withPermissions({ deny: ['WebFetch(domain:example.com)'] }),
  },
  check({ file, config, report }) {
    for (const problem of kindOf(file).malformedRules?.(file, config) ?? []) report(problem);
  },
});
