import { defineRule, kindOf, kindsWith } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'permissions/never-consulted',
  severity: 'warning',
  kinds: kindsWith('deadRules'),
  description: 'A permission rule is well formed, but its tool skips it or nothing can match it.',
  source: claudeDocs('permissions'),
  fixable: true,
  examples: {
    wrong: withPermissions({ deny: ['Write(./migrations/**)'] }),
    right: withPermissions({ deny: ['Edit(./migrations/**)'] }),
  },
  check({ file, config, report }) {
    for (const problem of kindOf(file).deadRules?.(file, config) ?? []) report(problem);
  },
});
