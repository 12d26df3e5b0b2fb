import { defineRule } from '@agentlint/harness';
import { quote, rangeOf } from '@agentlint/syntax';
import { missingComponents } from '../../plugins/references';
import { MANIFEST_KINDS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { AGENT, plugin } from './examples';
import { reportIn } from './view';

export default defineRule({
  id: 'plugins/missing-path',
  severity: 'error',
  kinds: MANIFEST_KINDS,
  description: "A plugin's manifest or marketplace entry names a component that does not exist.",
  source: claudeDocs('plugins/manifest-reference'),
  references: { missing: missingComponents },
  examples: {
    wrong: plugin({ agents: ['./team/review.md'] }, { 'team/reviewer.md': AGENT }),
    right: plugin({ agents: ['./team/reviewer.md'] }, { 'team/reviewer.md': AGENT }),
  },
  check(context) {
    for (const { key, node, nearest } of context.references.missing) {
      reportIn(context, {
        ...rangeOf(node),
        message: `${quote(node.value)} in ${quote(key)} does not exist, so Claude Code cannot load it`,
        help: nearest
          ? `Did you mean ${quote(nearest)}?`
          : "The path starts from the plugin's root, not from .claude-plugin/, and takes no wildcards.",
      });
    }
  },
});
