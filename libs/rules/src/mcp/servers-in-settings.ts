import { defineRule, toolNameOf } from '@agentlint/harness';
import { isServerTableKey } from '@agentlint/harness/mcp/dialects';
import { claudeDocs } from '@agentlint/harness/sources';
import { entriesOf, quote } from '@agentlint/syntax';
import { REMOTE, withServer } from './examples';

export default defineRule({
  id: 'mcp/servers-in-settings',
  severity: 'warning',
  strict: 'error',
  kinds: ['claude-settings', 'pi-settings'],
  description: 'MCP servers are declared in a settings file, where the tool does not look for them.',
  source: claudeDocs('debug-your-config'),
  examples: { wrong: withServer(REMOTE, '.claude/settings.json'), right: withServer(REMOTE) },
  check({ file, config, report }) {
    for (const { key, keyRange } of entriesOf(file.data)) {
      if (!isServerTableKey(key) || config.knows('settingsKeys', key)) continue;
      const home = file.kind === 'pi-settings' ? '.pi/mcp.json' : '.mcp.json, beside the .claude folder';
      report({
        ...keyRange,
        message: `${toolNameOf(file)} does not read ${quote(key)} from its settings, so these servers never start`,
        help: `Move them to 'mcpServers' in ${home}.`,
      });
    }
  },
});
