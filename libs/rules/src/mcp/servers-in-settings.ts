import { defineRule, kindOf, kindsWhere, toolNameOf } from '@agentlint/harness';
import { isServerTableKey } from '@agentlint/harness/mcp/dialects';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { entriesOf, quote } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/servers-in-settings',
  severity: 'warning',
  strict: 'error',
  kinds: kindsWhere(({ settings }) => settings?.serversBelongIn !== undefined),
  description: 'MCP servers are declared in a settings file, where the tool does not look for them.',
  source: claudeDocs('debug-your-config'),
  examples: { wrong: withServer(REMOTE, '.claude/settings.json'), right: withServer(REMOTE) },
  check({ file, config, report }) {
    for (const { key, keyRange } of entriesOf(file.data)) {
      if (!isServerTableKey(key) || config.knows('settingsKeys', key)) continue;
      report({
        ...keyRange,
        message: `${toolNameOf(file)} does not read ${quote(key)} from its settings, so these servers never start`,
        help: `Move them to ${kindOf(file).settings?.serversBelongIn}.`,
      });
    }
  },
});
