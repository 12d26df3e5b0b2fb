import { certainName } from '@agentlint/engine';
import { helpFor } from '@agentlint/harness/checks/mismatches';
import type { Doubt } from '@agentlint/harness/hooks/matchers';
import { nearestName, quote, sameSpelling } from '@agentlint/syntax';
import { CLAUDE_MCP_PREFIX, CLAUDE_TOOL_NAMES, FORMER_CLAUDE_TOOLS } from './tool-names';

export function doubtAbout(name: string, exact: boolean): Doubt | undefined {
  const known = CLAUDE_TOOL_NAMES;
  if (known.some((one) => (exact ? one === name : one.includes(name)))) return undefined;
  if (name.startsWith(CLAUDE_MCP_PREFIX)) return exact ? doubtAboutServer(name) : undefined;
  if (FORMER_CLAUDE_TOOLS.includes(name)) {
    return { fact: `${quote(name)} is no longer a tool of Claude Code`, help: 'Name the tool that took its place.' };
  }
  const meant = certainName(name, known);
  // As a piece of an expression, it may match the name of an MCP tool.
  if (!exact && sameSpelling(name, known) === undefined) return undefined;
  const help = helpFor(nearestName(name, known), known, 'tools');
  return { fact: `${quote(name)} is not a known tool`, help, meant, certain: meant !== undefined };
}

export function doubtAboutServer(name: string): Doubt | undefined {
  const [server, tool] = name.slice(CLAUDE_MCP_PREFIX.length).split('__');
  if (tool) return undefined;
  return {
    fact: `${quote(name)} is compared with whole tool names, and names no tool`,
    help: `Write '${CLAUDE_MCP_PREFIX}${server ? `${server}__` : ''}.*' for all of them.`,
    certain: true,
  };
}
