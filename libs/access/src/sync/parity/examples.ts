import type { ExampleTree } from '@agentlint/engine';

export const DOCS = 'https://mcp.example.com/docs';
export const withServers = (mcp: object): ExampleTree => ({
  files: {
    'agentlint.json': { sync: {} },
    '.mcp.json': { mcpServers: { docs: { type: 'http', url: DOCS } } },
    'opencode.json': { mcp },
  },
});

export const withCommands = (bash: object): ExampleTree => ({
  files: {
    'agentlint.json': { sync: {} },
    '.claude/settings.json': { permissions: { deny: ['Bash(git push *)'] } },
    'opencode.json': { permission: { bash } },
  },
});
