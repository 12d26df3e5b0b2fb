import { defineRule } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { missingSources } from '../../plugins/references';
import { claudeDocs } from '../../sources';
import { listing } from './examples';

export default defineRule({
  id: 'plugins/missing-source',
  severity: 'error',
  kinds: ['plugin-marketplace'],
  description: 'A marketplace entry points at a folder that does not exist.',
  source: claudeDocs('plugins/marketplace-reference'),
  references: { missing: missingSources },
  examples: { wrong: listing({ source: './releasekit' }), right: listing({}) },
  check({ references, report }) {
    for (const { node, nearest } of references.missing) {
      report({
        ...rangeOf(node),
        message: `the folder ${quote(node.value)} does not exist, so Claude Code cannot install this plugin`,
        help: nearest
          ? `Did you mean ${quote(nearest)}?`
          : 'The path starts from the folder that holds .claude-plugin/.',
      });
    }
  },
});
