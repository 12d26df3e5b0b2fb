import { defineRule } from '@agentlint/harness';
import { openingOf } from '@agentlint/harness/checks/mismatches';
import { quote } from '@agentlint/syntax';
import { onlyManifest } from '../../plugins/references';
import { claudeDocs } from '../../sources';
import { AGENT, plugin } from '@agentlint/harness/plugins/examples';

const files = { 'agents/reviewer.md': AGENT };

export default defineRule({
  id: 'plugins/root-manifest',
  severity: 'info',
  kinds: ['plugin-manifest'],
  description:
    "A plugin's only manifest lies at its root, not in .claude-plugin/. Where components are lost, it is a warning.",
  source: claudeDocs('plugins/manifest-reference'),
  references: { onlyManifest },
  examples: { wrong: { files: { 'plugin.json': { name: 'release-kit' }, ...files } }, right: plugin({}, files) },
  check({ file, references, report }) {
    if (!references.onlyManifest || file.data?.type !== 'map') return;
    const { lost } = references.onlyManifest;
    const effect = lost ? `never reads ${quote(lost.key)} here` : 'finds only the components in default places';
    report({
      ...(lost?.keyRange ?? openingOf(file.data)),
      message: `Claude Code looks for the manifest in .claude-plugin/, so it ${effect}`,
      help: 'Move this file to .claude-plugin/plugin.json.',
      severity: lost && 'warning',
    });
  },
});
