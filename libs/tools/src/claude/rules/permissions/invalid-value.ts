import { defineRule } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { findMismatches } from '@agentlint/harness/shape';
import { valueAt } from '@agentlint/syntax';
import { problemOf } from '@agentlint/harness/checks/mismatches';
import { outcomeOfMalformedRule } from '../../permissions/malformed-rules';
import { CLAUDE_PERMISSIONS } from '../../permissions/shape';
import { isInRuleList } from '../../settings-losses';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'permissions/invalid-value',
  severity: 'error',
  kinds: ['claude-settings'],
  description: "A value under 'permissions' is one that Claude Code's schema rejects.",
  source: claudeDocs('settings'),
  fixable: true,
  examples: {
    wrong: withPermissions({ allow: 'Bash(git status)' }),
    right: withPermissions({ allow: ['Bash(git status)'] }),
  },
  check(context) {
    for (const mismatch of findMismatches(
      valueAt(context.file.data, 'permissions'),
      CLAUDE_PERMISSIONS,
      'permissions',
    )) {
      if (mismatch.type === 'unknown-key') continue;
      const isRule = isInRuleList(mismatch);
      const effect = isRule ? outcomeOfMalformedRule(context.file).effect : 'Claude Code rejects the whole file';
      const problem = problemOf(context, mismatch, { effect, manual: true });
      if (problem) context.report(problem);
    }
  },
});
