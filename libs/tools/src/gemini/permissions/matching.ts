// How Gemini CLI 0.72.0 compares one rule with one call. Of the rules that match, the highest priority decides.
import { matchesWildcards } from '@agentlint/harness/permissions/wildcards';

/** `command` is one simple command. The prefix ends where a word does. */
export function matchesPrefix(prefix: string, command: string): boolean {
  return command.startsWith(prefix) && /^[\s"]?$/.test(command.charAt(prefix.length));
}

/** A tool of an MCP server is `mcp_server_tool`. No other name takes a wildcard. */
export function matchesTool(ruleTool: string, tool: string): boolean {
  return ruleTool === '*' || ruleTool.startsWith('mcp_') ? matchesWildcards(ruleTool, tool) : ruleTool === tool;
}
