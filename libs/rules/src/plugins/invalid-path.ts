import { defineRule } from '@agentlint/harness';
import { AGENT, plugin } from '@agentlint/harness/plugins/examples';
import { MANIFEST_KINDS } from '@agentlint/harness/plugins/manifests';
import { formatOf, worded } from '@agentlint/harness/plugins/objections';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { componentPathsOf, foundWithoutPrefix, sourcesOf } from './paths';

export default defineRule({
  id: 'plugins/invalid-path',
  severity: 'error',
  kinds: MANIFEST_KINDS,
  description: "A path in a manifest or marketplace lacks './', leaves its folder, or names the wrong kind of file.",
  source: claudeDocs('plugins/manifest-reference'),
  fixable: true,
  references: { found: foundWithoutPrefix },
  examples: {
    wrong: plugin({ agents: ['team/reviewer.md'] }, { 'team/reviewer.md': AGENT }),
    right: plugin({ agents: ['./team/reviewer.md'] }, { 'team/reviewer.md': AGENT }),
  },
  check({ file, references, report }) {
    for (const { key, node, manifest, objection } of [...file.derive(componentPathsOf), ...file.derive(sourcesOf)]) {
      if (!objection) continue;
      const edits = [{ start: node.start + 1, end: node.start + 1, text: './' }];
      report({
        ...rangeOf(node),
        ...worded(file, manifest.prefix + key, `${quote(node.value)} in ${quote(key)}`, objection),
        // A manifest that the tool does not read is mostly another tool's, whose paths have other rules.
        ...(formatOf(file).isUnread?.(file) && { severity: 'info' }),
        fix: references.found.has(node) ? { title: "Add './'", edits } : undefined,
      });
    }
  },
});
