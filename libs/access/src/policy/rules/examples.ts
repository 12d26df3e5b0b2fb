import type { ExampleTree, Source } from '@agentlint/engine';

export const TEAM_POLICY: Source = { title: "The team's own policy, in agentlint.json" };

export const underPolicy = (entry: object, files: ExampleTree['files']): ExampleTree => ({
  files: { 'agentlint.json': { policy: [entry] }, ...files },
});

export const withRules = (entry: object, permissions: object): ExampleTree =>
  underPolicy(entry, { '.claude/settings.json': { permissions } });

export const withServer = (entry: object, server: object): ExampleTree =>
  underPolicy(entry, { '.mcp.json': { mcpServers: { docs: server } } });

export const CHECK_SCRIPT = '"$CLAUDE_PROJECT_DIR"/.claude/hooks/check.sh';

export const withHook = (command: string, hooks = ['.claude/hooks/**']): ExampleTree =>
  underPolicy({ hooks }, { '.claude/settings.json': { hooks: { Stop: [{ hooks: [{ type: 'command', command }] }] } } });
