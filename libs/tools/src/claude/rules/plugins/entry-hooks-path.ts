import { defineRule } from '@agentlint/harness';
import { quote, rangeOf, stringsOf, valueAt } from '@agentlint/syntax';
import { manifestsOf } from '@agentlint/harness/plugins/manifests';
import { claudeDocs } from '../../sources';
import { listing } from '@agentlint/harness/plugins/examples';

const hooks = { Stop: [{ hooks: [{ type: 'command', command: 'git status --short' }] }] };

export default defineRule({
  id: 'plugins/entry-hooks-path',
  severity: 'warning',
  kinds: ['plugin-marketplace'],
  description: 'A marketplace entry gives its hooks as a path, which Claude Code does not follow.',
  source: claudeDocs('plugins/marketplace-reference'),
  examples: {
    wrong: listing({ hooks: './checks.json' }, { 'release-kit/checks.json': { hooks } }),
    right: listing({ hooks }),
  },
  check({ file, report }) {
    for (const { node } of file.derive(manifestsOf)) {
      for (const path of stringsOf(valueAt(node, 'hooks'))) {
        report({
          ...rangeOf(path),
          message: `a marketplace entry cannot name a hooks file, so Claude Code runs no hook on account of ${quote(path.value)}`,
          help: "Write the hooks here as an object, or leave this out and keep them in the plugin's hooks/hooks.json.",
        });
      }
    }
  },
});
