import { defineRule } from '@agentlint/harness';
import { entriesOf, quote, valueAt } from '@agentlint/syntax';
import { manifestsOf } from '@agentlint/harness/plugins/manifests';
import { MANIFEST_KINDS, PLUGIN_SETTINGS } from '../../plugins/shapes';
import { claudeDocs } from '../../sources';
import { plugin } from '@agentlint/harness/plugins/examples';

export default defineRule({
  id: 'plugins/ignored-setting',
  severity: 'warning',
  kinds: [...MANIFEST_KINDS, 'plugin-settings'],
  description: "A plugin's settings hold a key that only a user or a project can set.",
  source: claudeDocs('plugins/manifest-reference'),
  examples: { wrong: plugin({ settings: { model: 'opus' } }), right: plugin({ settings: { agent: 'reviewer' } }) },
  check({ file, config, report }) {
    const inline = file.derive(manifestsOf).map(({ node }) => valueAt(node, 'settings'));
    for (const { key, keyRange } of (file.kind === 'plugin-settings' ? [file.data] : inline).flatMap(entriesOf)) {
      if (PLUGIN_SETTINGS.includes(key) || key === '$schema' || config.knows('manifestKeys', key)) continue;
      report({
        ...keyRange,
        message: `a plugin cannot set ${quote(key)}, so Claude Code ignores it`,
        help: `Only ${PLUGIN_SETTINGS.join(' and ')} count here. Ask users to set the rest in their own settings.`,
      });
    }
  },
});
