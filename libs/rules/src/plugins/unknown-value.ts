import { defineRule, kindsWith } from '@agentlint/harness';
import { claudeDocs } from '../citations';
import { listing } from '@agentlint/harness/plugins/examples';
import { mismatchesOf, reportRefused } from './view';

export default defineRule({
  id: 'plugins/unknown-value',
  severity: 'error',
  kinds: kindsWith('plugin'),
  description: "A plugin's source, policy, option type or LSP transport is not one that its tool accepts.",
  source: claudeDocs('plugins/marketplace-reference'),
  fixable: true,
  examples: {
    wrong: listing({ source: { source: 'git', url: 'https://example.com/release-kit.git' } }),
    right: listing({ source: { source: 'url', url: 'https://example.com/release-kit.git' } }),
  },
  check(context) {
    for (const mismatch of mismatchesOf(context.file, 'unknown-value')) reportRefused(context, mismatch);
  },
});
