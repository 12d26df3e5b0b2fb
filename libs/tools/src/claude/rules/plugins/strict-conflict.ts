import { defineRule } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { conflictingEntries } from '../../plugins/references';
import { claudeDocs } from '../../sources';
import { listing } from '@agentlint/harness/plugins/examples';

const entry = { strict: false, agents: ['./agents/reviewer.md'] };

export default defineRule({
  id: 'plugins/strict-conflict',
  severity: 'error',
  kinds: ['plugin-marketplace'],
  description: "A marketplace entry with 'strict': false declares components, although the plugin has a plugin.json.",
  source: claudeDocs('plugins/marketplace-reference'),
  references: { conflicts: conflictingEntries },
  examples: {
    wrong: listing(entry, { 'release-kit/.claude-plugin/plugin.json': { name: 'release-kit' } }),
    right: listing(entry),
  },
  check({ references, report }) {
    for (const { strict, key } of references.conflicts) {
      report({
        ...rangeOf(strict),
        message: `this entry is not strict and declares ${quote(key)}, but the plugin has a plugin.json, so Claude Code does not load it`,
        help: "Remove 'strict': false, or declare the components in one of the two files only.",
      });
    }
  },
});
