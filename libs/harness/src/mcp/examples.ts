import type { ExampleTree } from '@agentlint/engine';

export const LOCAL = { command: 'catalog-mcp' };
export const REMOTE = { type: 'http', url: 'https://mcp.example.com/mcp' };

const WRAPPERS: Readonly<Record<string, string>> = { '.vscode/mcp.json': 'servers', 'opencode.json': 'mcp' };

export function withServer(server: unknown, file = '.mcp.json'): ExampleTree {
  return { files: { [file]: { [WRAPPERS[file] ?? 'mcpServers']: { catalog: server } } } };
}
