import { convention } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { withServer } from '@agentlint/harness/mcp/examples';
import { serversOf } from '@agentlint/harness/mcp/view';
import { entriesOf, quote, rangeOf, valueAt } from '@agentlint/syntax';

/** The packages and images whose one job is to fetch any address. */
const FETCH_SERVER =
  /^(?:(?:@[\w-]+\/)?(?:mcp[-_](?:server[-_]|npx-)?fetch(?:-server|-typescript)?|fetch(?:er)?-mcp(?:-server)?)|@modelcontextprotocol\/server-fetch|mcp\/fetch)(?:[@:=].*)?$/;
const RESTRICTION = /proxy|whitelist|allow(?:ed)?[-_]?(?:list|domain|host|url|origin)/i;

export default defineRule({
  id: 'mcp/unrestricted-fetch',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: 'A general web-fetch server has no allow-list or proxy.',
  source: convention('the Rust agentlint'),
  examples: {
    wrong: withServer({ command: 'uvx', args: ['mcp-server-fetch'] }),
    right: withServer({ command: 'uvx', args: ['mcp-server-fetch', '--proxy-url=https://proxy.example.com'] }),
  },
  check({ file, report }) {
    if (!file.text.includes('fetch')) return;
    for (const { name, node, argv } of serversOf(file).servers) {
      const program = argv.find(({ value }) => FETCH_SERVER.test(value));
      const enabled = valueAt(node, 'enabled');
      if (!program || (enabled?.type === 'boolean' && !enabled.value)) continue;
      const variables = entriesOf(valueAt(node, 'env') ?? valueAt(node, 'environment')).map(({ key }) => key);
      const settings = [...argv.map(({ value }) => value), ...variables];
      if (settings.some((text) => RESTRICTION.test(text) && !/^no_proxy/i.test(text))) continue;
      report({
        ...rangeOf(program),
        message: `${quote(name)} fetches any address, so a page that the agent reads can make it reach internal hosts or send data out`,
        help: 'Give it an allow-list or a filtering proxy, or remove it.',
      });
    }
  },
});
