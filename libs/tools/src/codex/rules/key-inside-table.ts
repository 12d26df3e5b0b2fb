import { defineRule } from '@agentlint/harness';
import { entriesOf, quote, valueAt } from '@agentlint/syntax';
import { FLAT_TABLES, TOP_LEVEL_ONLY } from '../settings';
import { codexDocs } from '../sources';

export default defineRule({
  id: 'codex/key-inside-table',
  severity: 'warning',
  kinds: ['codex-config'],
  description: 'A top-level setting stands below a table header, which makes it a key of that table.',
  source: codexDocs('config-reference'),
  examples: {
    wrong: { files: { '.codex/config.toml': '[history]\npersistence = "none"\n\nsandbox_mode = "read-only"\n' } },
    right: { files: { '.codex/config.toml': 'sandbox_mode = "read-only"\n\n[history]\npersistence = "none"\n' } },
  },
  check({ file, report }) {
    for (const table of FLAT_TABLES) {
      for (const { key, keyRange } of entriesOf(valueAt(file.data, table))) {
        if (!TOP_LEVEL_ONLY.includes(key)) continue;
        report({
          ...keyRange,
          message: `${quote(key)} stands inside [${table}], so Codex does not apply it`,
          help: 'Move it above the first table. A blank line does not end a table.',
        });
      }
    }
  },
});
