import { defineRule } from '@agentlint/harness';
import { AGENT, plugin } from '@agentlint/harness/plugins/examples';
import { MANIFEST_KINDS } from '@agentlint/harness/plugins/manifests';
import { formatOf, worded } from '@agentlint/harness/plugins/objections';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { missingComponents } from './paths';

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
  check({ file, references, report }) {
    const dialect = formatOf(file).manifest;
    for (const { key, node, manifest, nearest, isBoilerplate } of references.missing) {
      const help = nearest
        ? `Did you mean ${quote(nearest)}?`
        : `The path starts from the ${dialect?.noun}'s root, and takes no wildcards.`;
      // A picture is only shown in the catalog.
      const isPicture = /\.(?:png|svg|jpe?g|webp|gif|ico)$/i.test(node.value);
      const severity = isBoilerplate ? 'info' : isPicture ? 'warning' : undefined;
      const objection = { fact: 'does not exist', help, cost: dialect?.onMissingPath, severity } as const;
      const subject = `${quote(node.value)} in ${quote(key)}`;
      report({ ...rangeOf(node), ...worded(file, manifest.prefix + key, subject, objection) });
    }
  },
});
