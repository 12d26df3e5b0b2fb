import { defineRule, kindsWith } from '@agentlint/harness';
import { convertValue } from '@agentlint/harness/checks/conversions';
import { claudeDocs } from '../citations';
import { mayGrant, mismatchesOf, reportBadValue } from './view';

export default defineRule({
  id: 'settings/wrong-type',
  severity: 'error',
  kinds: kindsWith('settings'),
  description: 'A setting has a value of the wrong type.',
  source: claudeDocs('settings'),
  fixable: true,
  examples: {
    wrong: { files: { '.claude/settings.json': { respectGitignore: 'true' } } },
    right: { files: { '.claude/settings.json': { respectGitignore: true } } },
  },
  check(context) {
    for (const mismatch of mismatchesOf(context.file, 'wrong-type')) {
      const fix = convertValue(context.file, mismatch);
      const only = mayGrant(mismatch.path) ? 'manual' : undefined;
      reportBadValue(context, mismatch, { fix: fix && { ...fix, only } });
    }
  },
});
