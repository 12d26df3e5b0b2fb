import type { ReferenceContext } from '@agentlint/engine';
import { defineRule, toolNameOf } from '@agentlint/harness';
import { listing } from '@agentlint/harness/plugins/examples';
import { MARKETPLACE_KINDS } from '@agentlint/harness/plugins/manifests';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { disagreementsOn, type Disagreement } from './listed';

const otherVersions = (context: ReferenceContext): Disagreement[] => disagreementsOn('version', context);

export default defineRule({
  id: 'plugins/version-mismatch',
  severity: 'warning',
  kinds: MARKETPLACE_KINDS,
  description: "A marketplace entry gives another version than the plugin's own manifest.",
  source: claudeDocs('plugins/marketplace-reference'),
  references: { otherVersions },
  examples: {
    wrong: listing(
      { version: '1.3.0' },
      { 'release-kit/.claude-plugin/plugin.json': { name: 'release-kit', version: '1.2.0' } },
    ),
    right: listing(
      { version: '1.3.0' },
      { 'release-kit/.claude-plugin/plugin.json': { name: 'release-kit', version: '1.3.0' } },
    ),
  },
  check({ file, references, report }) {
    for (const { node, own, path } of references.otherVersions) {
      report({
        ...rangeOf(node),
        message: `the entry says version ${quote(node.value)} but ${quote(path)} says ${quote(own)}, which is the one that ${toolNameOf(file)} goes by`,
        help: "Make the two agree, or remove 'version' from the entry.",
      });
    }
  },
});
