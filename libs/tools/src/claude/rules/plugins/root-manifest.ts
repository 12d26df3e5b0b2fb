import { defineRule } from '@agentlint/harness';
import { openingOf } from '@agentlint/harness/checks/mismatches';
import { isOnlyManifest } from '../../plugins/references';
import { claudeDocs } from '../../sources';
import { AGENT, plugin } from './examples';

const files = { 'agents/reviewer.md': AGENT };

export default defineRule({
  id: 'plugins/root-manifest',
  severity: 'info',
  kinds: ['plugin-manifest'],
  description: "A plugin's only manifest lies at its root, not in .claude-plugin/.",
  source: claudeDocs('plugins/manifest-reference'),
  references: { isOnlyManifest },
  examples: { wrong: { files: { 'plugin.json': { name: 'release-kit' }, ...files } }, right: plugin({}, files) },
  check({ file, references, report }) {
    if (!references.isOnlyManifest || file.data?.type !== 'map') return;
    report({
      ...openingOf(file.data),
      message:
        'Claude Code looks for the manifest in .claude-plugin/, so it finds only the components in default places',
      help: 'Move this file to .claude-plugin/plugin.json.',
    });
  },
});
