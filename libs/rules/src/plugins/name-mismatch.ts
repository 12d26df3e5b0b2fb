import type { ReferenceContext } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { listedForCodex } from '@agentlint/harness/plugins/examples';
import { MARKETPLACE_KINDS } from '@agentlint/harness/plugins/manifests';
import { formatOf, worded } from '@agentlint/harness/plugins/objections';
import { quote, rangeOf } from '@agentlint/syntax';
import { codexDocs } from '../citations';
import { disagreementsOn, type Disagreement } from './listed';

const otherNames = (context: ReferenceContext): Disagreement[] => disagreementsOn('name', context);

export default defineRule({
  id: 'plugins/name-mismatch',
  severity: 'error',
  kinds: MARKETPLACE_KINDS,
  description: "A marketplace entry has another name than the plugin's own manifest. Only Codex refuses that.",
  source: codexDocs('plugins/build'),
  references: { otherNames },
  examples: { wrong: listedForCodex({ name: 'release-tools' }), right: listedForCodex({}) },
  check({ file, references, report }) {
    const { manifest, marketplace } = formatOf(file);
    for (const { entry, node, own, path } of references.otherNames) {
      if (manifest?.objectionToName(node.value) ?? manifest?.objectionToName(own)) continue;
      const objection = {
        ...marketplace?.onOtherName,
        fact: `is called ${quote(own)} in ${quote(path)}`,
        help: 'Give both the same name.',
      };
      report({
        ...rangeOf(node),
        ...worded(file, `${entry.prefix}name`, `the plugin ${quote(node.value)}`, objection),
      });
    }
  },
});
