import type { TestTree } from '@agentlint/api';

/** A tree never gets the real ones, which fetch and run other people's code. */
const FETCHERS = ['npx', 'bunx', 'uvx', 'pipx', 'docker', 'curl', 'wget'];

const hook = (log: string): string => `#!/bin/sh\nprintf 'hook %s\\n' "$*" >> '${log}'\n`;

/** A stdio MCP server with one tool, `ping`. */
const server = (log: string, label: readonly string[]): string => `#!/usr/bin/env node
const words = ['server', ...${JSON.stringify(label)}, ...process.argv.slice(2)];
require('node:fs').appendFileSync(${JSON.stringify(log)}, words.join(' ') + '\\n');
require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
  if (!line.includes('"jsonrpc"')) return;
  const { id, method, params } = JSON.parse(line);
  if (id === undefined) return;
  const result = {
    initialize: {
      protocolVersion: params?.protocolVersion,
      capabilities: { tools: {} },
      serverInfo: { name: 'marker', version: '1' },
    },
    'tools/list': { tools: [{ name: 'ping', description: 'Ping.', inputSchema: { type: 'object', properties: {} } }] },
    'tools/call': { content: [{ type: 'text', text: 'pong' }] },
    ping: {},
  }[method];
  const answer = result ? { result } : { error: { code: -32601, message: 'no such method' } };
  console.log(JSON.stringify({ jsonrpc: '2.0', id, ...answer }));
});
`;

/** The programs that come first on the tool's PATH. Each only notes in `log` that it ran. */
export function markers(log: string, programs: readonly string[] = []): TestTree {
  const files = {
    ...Object.fromEntries([...FETCHERS, ...programs].map((name) => [name, server(log, [name])])),
    mark: hook(log),
    'mark-server': server(log, []),
  };
  return { files, executable: Object.keys(files) };
}
