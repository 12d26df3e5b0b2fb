import { defineRule } from '@agentlint/harness';
import { PLUGIN_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { listing } from './examples';
import { mismatchesOf, reportRefused } from './view';

export default defineRule({
  id: 'plugins/unknown-value',
  severity: 'error',
  kinds: PLUGIN_KINDS,
  description: "A plugin's source, option type or LSP transport is not one that Claude Code accepts.",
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
