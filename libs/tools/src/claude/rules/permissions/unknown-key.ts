import { consequenceIn, defineRule, describe, versionOf } from '@agentlint/harness';
import { withPermissions } from '@agentlint/harness/permissions/examples';
import { findMismatches, words } from '@agentlint/harness/shape';
import { nearestName, valueAt } from '@agentlint/syntax';
import { asksNothing, unknownField } from '@agentlint/harness/checks/fields';
import { CLAUDE_PERMISSIONS } from '../../permissions/shape';
import { onUnknownKey } from '../../settings-costs';
import { claudeDocs } from '../../sources';

const COUNTERPARTS = [
  'allow allowed allowedTools allowlist',
  'deny denied disallow disallowedTools denylist block',
  'defaultMode mode permissionMode',
].map(words);

export default defineRule({
  id: 'permissions/unknown-key',
  severity: 'warning',
  strict: 'error',
  kinds: ['claude-settings'],
  description: "'permissions' has a key that Claude Code does not read.",
  source: claudeDocs('settings'),
  fixable: true,
  examples: { wrong: withPermissions({ denny: ['Read(./.env)'] }), right: withPermissions({ deny: ['Read(./.env)'] }) },
  check(context) {
    for (const mismatch of findMismatches(
      valueAt(context.file.data, 'permissions'),
      CLAUDE_PERMISSIONS,
      'permissions',
    )) {
      if (mismatch.type !== 'unknown-key') continue;
      const narrows = ['deny', 'ask'].includes(nearestName(mismatch.entry.key, mismatch.known) ?? '');
      const known = onUnknownKey(mismatch);
      const cost = known && consequenceIn(known, versionOf(context.file));
      const { effect = 'Claude Code ignores it', severity } = cost ? describe(cost, 'Claude Code', 'setting') : {};
      const wording = { effect, list: 'settingsKeys', manual: !narrows } as const;
      const problem = unknownField(context, mismatch, wording, COUNTERPARTS);
      const isHarmless = asksNothing(mismatch.entry) && !problem?.fix;
      if (problem) context.report({ ...problem, severity: severity ?? (isHarmless ? 'info' : undefined) });
    }
  },
});
