import { resolvePath } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { rangeOf, stringsOf, valueAt } from '@agentlint/syntax';
import { claudeDocs } from '../../sources';
import { plugin } from '@agentlint/harness/plugins/examples';

const files = { 'hooks/hooks.json': { hooks: {} } };

export default defineRule({
  id: 'plugins/redundant-hooks-path',
  severity: 'info',
  kinds: ['plugin-manifest'],
  description: 'A manifest names hooks/hooks.json, which is loaded anyway.',
  source: claudeDocs('plugins/manifest-reference'),
  examples: { wrong: plugin({ hooks: './hooks/hooks.json' }, files), right: plugin({}, files) },
  check({ file, report }) {
    for (const path of stringsOf(valueAt(file.data, 'hooks'))) {
      if (resolvePath('', path.value) !== 'hooks/hooks.json') continue;
      report({
        ...rangeOf(path),
        message: 'Claude Code loads hooks/hooks.json by itself, and older releases fail when a manifest names it too',
        help: 'Remove this path.',
      });
    }
  },
});
