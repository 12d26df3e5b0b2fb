import { defineRule, kindsWith } from '@agentlint/harness';
import { REMOTE, withServer } from '@agentlint/harness/mcp/examples';
import { serversOf } from '@agentlint/harness/mcp/view';
import { quote, rangeOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

/** Addresses that never leave the machine. */
const THIS_MACHINE =
  /^(?:(?:.*\.)?localhost\.?|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\]|\[::ffff:7f.*|host\.docker\.internal)$/;

export default defineRule({
  id: 'mcp/plain-http',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: 'A remote MCP server is reached without TLS.',
  source: claudeDocs('mcp'),
  examples: { wrong: withServer({ ...REMOTE, url: 'http://mcp.example.com/mcp' }), right: withServer(REMOTE) },
  check({ file, report }) {
    for (const { url, argv } of serversOf(file).servers) {
      const bridged = argv.some(({ value }) => /^mcp-remote(?:@|$)/.test(value));
      for (const node of url ? [url] : bridged ? argv : []) {
        const host = plainHostOf(node.value);
        if (host === undefined || THIS_MACHINE.test(host)) continue;
        report({
          ...rangeOf(node),
          message: `the connection to ${quote(host)} is not encrypted, so anyone on the way can read its credentials and change its answers`,
          help: 'Use https (or wss).',
        });
      }
    }
  },
});

/** Undefined where the address is encrypted, or where a variable decides the host. */
function plainHostOf(address: string): string | undefined {
  const literal = address.replace(/\$\{\w+:-([^{}]*)\}/g, '$1').trim();
  const authority = /^(?:http|ws):\/\/([^/?#\\]*)/i.exec(literal)?.[1];
  const host = authority?.slice(authority.lastIndexOf('@') + 1).replace(/:\$?(?:\{[^{}]*\}|\w+)$/, '');
  return host && !/[${<]/.test(host) && URL.canParse(`http://${host}`) ? new URL(`http://${host}`).hostname : undefined;
}
