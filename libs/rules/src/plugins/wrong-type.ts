import { defineRule, kindsWith } from '@agentlint/harness';
import { convertValue } from '@agentlint/harness/checks/conversions';
import { claudeDocs } from '../citations';
import { plugin } from '@agentlint/harness/plugins/examples';
import { mismatchesOf, reportRefused } from './view';

export default defineRule({
  id: 'plugins/wrong-type',
  severity: 'error',
  kinds: kindsWith('plugin'),
  description: 'A value in a plugin manifest, a marketplace or LSP config has the wrong type.',
  source: claudeDocs('plugins/manifest-reference'),
  fixable: true,
  examples: { wrong: plugin({ defaultEnabled: 'true' }), right: plugin({ defaultEnabled: true }) },
  check(context) {
    for (const mismatch of mismatchesOf(context.file, 'wrong-type')) {
      reportRefused(context, mismatch, { fix: convertValue(context.file, mismatch) });
    }
  },
});
