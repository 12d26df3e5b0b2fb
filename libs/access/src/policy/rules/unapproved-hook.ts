import { defineRule, kindsWith, toolNameOf } from '@agentlint/harness';
import { mayHaveHooks } from '@agentlint/harness/hooks/view';
import { listed, quote, rangeOf } from '@agentlint/syntax';
import { becauseOf } from '../entries';
import { hookEntries, isApprovedHook, startedBy } from '../hooks';
import { TEAM_POLICY, CHECK_SCRIPT, withHook } from './examples';

export default defineRule({
  id: 'policy/unapproved-hook',
  severity: 'error',
  kinds: kindsWith('hooks'),
  description: "A hook starts something that is not among the policy's 'hooks'.",
  source: TEAM_POLICY,
  needsGraph: true,
  when: mayHaveHooks,
  references: { entries: hookEntries },
  examples: { wrong: withHook(`${CHECK_SCRIPT} && make deploy`), right: withHook(CHECK_SCRIPT) },
  check({ file, references: { entries }, report }) {
    for (const started of entries.length > 0 ? startedBy(file) : []) {
      const covering = entries.find((one) => !isApprovedHook(started, one));
      if (!covering) continue;
      const { entry, project } = covering;
      const what = `${started.isAddress ? 'calls' : 'starts'} ${quote(started.script ?? started.argv.join(' '))}`;
      const approved = (entry.hooks ?? []).map(quote);
      report({
        ...rangeOf(started),
        message: `the ${started.event} hook of ${toolNameOf(file)} ${what}, which is not approved for ${project}${becauseOf(entry)}`,
        help: `Remove it, or have it added to the policy, which approves ${listed(approved) || 'no hook'}.`,
      });
    }
  },
});
