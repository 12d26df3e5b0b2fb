import { defineRule } from '@agentlint/harness';
import { convertValue } from '@agentlint/harness/checks/conversions';
import { PLUGIN_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { plugin } from './examples';
import { mismatchesOf, reportRefused } from './view';

export default defineRule({
  id: 'plugins/wrong-type',
  severity: 'error',
  kinds: PLUGIN_KINDS,
  description: 'A value in a plugin manifest, a marketplace or LSP config has the wrong type.',
  source: claudeDocs('plugins/manifest-reference'),
  fixable: true,
  examples: { wrong: plugin({ author: 'Platform team' }), right: plugin({ author: { name: 'Platform team' } }) },
  check(context) {
    for (const mismatch of mismatchesOf(context.file, 'wrong-type')) {
      reportRefused(context, mismatch, { fix: convertValue(context.file, mismatch) });
    }
  },
});
