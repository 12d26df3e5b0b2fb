import { defineRule, kindsWith } from '@agentlint/harness';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { readingInUse } from '@agentlint/harness/mcp/reading';
import { settingsOf } from '@agentlint/harness/mcp/view';
import { rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const env = { CATALOG_TOKEN: 'op://engineering/catalog/credential' };

export default defineRule({
  id: 'mcp/unresolved-op-reference',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: "A 1Password reference is given to a server that is not started through 'op run'.",
  source: claudeDocs('mcp'),
  examples: {
    wrong: withServer({ ...LOCAL, env }),
    right: withServer({ command: 'op', args: ['run', '--', LOCAL.command], env }),
  },
  references: { reading: readingInUse },
  check({ file, references: { reading }, report }) {
    if (!file.text.includes('op://')) return;
    const { dialect, servers } = reading;
    for (const server of servers) {
      const line = server.argv.map(({ value }) => value).join(' ');
      if (/(?:^|[\s/\\])op(?:\.exe)?\s/.test(line) && /\s(?:run|read|inject)\b/.test(line)) continue;
      for (const node of settingsOf(server, dialect)) {
        if (!/^(?:\w+ )?op:\/\//.test(node.value)) continue;
        report({
          ...rangeOf(node),
          message: `${reading.reader} does not resolve op:// references, so the server gets the reference and not the secret`,
          help: `${server.url ? 'Use' : "Start the server through 'op run --', or use"} an environment variable.`,
        });
      }
    }
  },
});
