import { defineRule, kindOf, kindsWith } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'permissions/overridden-rule',
  severity: 'warning',
  kinds: kindsWith('overriddenRules'),
  description: 'A permission rule never applies, because another that wins over it matches every call that it does.',
  source: claudeDocs('permissions'),
  examples: {
    wrong: withPermissions({ allow: ['Bash(git status)'], deny: ['Bash'] }),
    right: withPermissions({ allow: ['Bash(git status)'], deny: ['Bash(git push *)'] }),
  },
  check({ file, config, report }) {
    for (const problem of kindOf(file).overriddenRules?.(file, config) ?? []) report(problem);
  },
});
