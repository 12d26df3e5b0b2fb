import { defineRule } from '@agentlint/harness';
import { entriesOf, quote, valueAt } from '@agentlint/syntax';
import { claudeDocs } from '../../sources';

export default defineRule({
  id: 'settings/plugin-id',
  severity: 'warning',
  kinds: ['claude-settings'],
  description: 'A key of enabledPlugins is not of the form plugin@marketplace.',
  source: claudeDocs('settings'),
  examples: {
    wrong: { files: { '.claude/settings.json': { enabledPlugins: { formatter: true } } } },
    right: { files: { '.claude/settings.json': { enabledPlugins: { 'formatter@team-tools': true } } } },
  },
  check({ file, report }) {
    for (const { key, keyRange } of entriesOf(valueAt(file.data, 'enabledPlugins'))) {
      if (/^[^@\s]+@[^@\s]+$/.test(key)) continue;
      report({
        ...keyRange,
        message: `${quote(key)} is not of the form plugin@marketplace, so Claude Code finds no such plugin`,
        help: "Write the plugin's name, '@' and the name of its marketplace.",
      });
    }
  },
});
