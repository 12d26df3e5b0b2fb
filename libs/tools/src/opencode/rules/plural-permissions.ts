import { renameTo } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { parsedConfig } from '@agentlint/harness/settings/parsed';
import { entriesOf, entryOf, valueAt } from '@agentlint/syntax';
import { AGENT_MAPS } from '../settings';
import { opencodePackage } from '../sources';

export default defineRule({
  id: 'opencode/plural-permissions',
  severity: 'error',
  kinds: ['opencode-config'],
  description: "OpenCode's config has 'permissions', which it refuses; the key is 'permission'.",
  source: opencodePackage('config loader'),
  fixable: true,
  examples: {
    wrong: { files: { 'opencode.json': { permissions: { edit: 'ask' } } } },
    right: { files: { 'opencode.json': { permission: { edit: 'ask' } } } },
  },
  check({ file, report }) {
    const { data } = parsedConfig(file);
    const agents = AGENT_MAPS.flatMap((key) => entriesOf(valueAt(data, key))).map((entry) => entry.value);
    for (const holder of [data, ...agents]) {
      const entry = entryOf(holder, 'permissions');
      if (!entry) continue;
      const rename = renameTo(file, entry, 'permission');
      const onlyRestricts = entriesOf(entry.value).every(
        ({ value }) => value.type === 'string' && (value.value === 'ask' || value.value === 'deny'),
      );
      const canRename = entry.value.type === 'map' && !entryOf(holder, 'permission');
      report({
        ...entry.keyRange,
        message: "'permissions' is refused in the plural, so OpenCode stops with a config error",
        help: "Use 'permission', which maps each tool to 'ask', 'allow' or 'deny'.",
        fix: canRename ? { ...rename, only: onlyRestricts ? undefined : 'manual' } : undefined,
      });
    }
  },
});
