import { certainName } from '@agentlint/engine';
import { toolName } from '@agentlint/harness';
import {
  CLAUDE_MCP_PREFIX,
  CLAUDE_TOOL_NAMES,
  FORMER_CLAUDE_TOOLS,
  GEMINI_TOOL_FOR_CLAUDE,
  GEMINI_TOOLS,
  SHELL_TOOL_OF,
} from '@agentlint/harness/tools';
import { nearestName, quote, sameSpelling } from '@agentlint/syntax';
import { helpFor } from '@agentlint/harness/checks/mismatches';

/** Why a name in a matcher matches nothing. */
export interface Doubt {
  readonly fact: string;
  readonly help: string;
  readonly meant?: string;
  /** It is a mistake whatever stands beside it, and `meant` is safe to put in its place. */
  readonly certain?: boolean;
}

/** `exact` says that the name is compared whole; in a regular expression, a part of a name matches too. */
export function doubtAbout(
  name: string,
  platform: string | undefined,
  matches: 'tool' | readonly string[],
  exact: boolean,
): Doubt | undefined {
  if (!/^[\w-]+$/.test(name)) return undefined;
  if (platform === 'gemini') return doubtInGemini(name);
  if (platform !== 'claude') return doubtAboutShell(name, platform);
  const known = matches === 'tool' ? CLAUDE_TOOL_NAMES : matches;
  if (known.some((one) => (exact ? one === name : one.includes(name)))) return undefined;
  if (matches === 'tool' && name.startsWith(CLAUDE_MCP_PREFIX)) return exact ? doubtAboutServer(name) : undefined;
  if (matches === 'tool' && FORMER_CLAUDE_TOOLS.includes(name)) {
    return { fact: `${quote(name)} is no longer a tool of Claude Code`, help: 'Name the tool that took its place.' };
  }
  const meant = certainName(name, known);
  // As a piece of an expression, it may match the name of an MCP tool.
  if (!exact && sameSpelling(name, known) === undefined) return undefined;
  return {
    fact: `${quote(name)} is not a known ${matches === 'tool' ? 'tool' : 'value for this event'}`,
    help: helpFor(nearestName(name, known), known, matches === 'tool' ? 'tools' : 'values'),
    meant,
    certain: meant !== undefined,
  };
}

function doubtAboutServer(name: string): Doubt | undefined {
  const [server, tool] = name.slice(CLAUDE_MCP_PREFIX.length).split('__');
  if (tool) return undefined;
  return {
    fact: `${quote(name)} is compared with whole tool names, and names no tool`,
    help: `Write '${CLAUDE_MCP_PREFIX}${server ? `${server}__` : ''}.*' for all of them.`,
    certain: true,
  };
}

function doubtInGemini(name: string): Doubt | undefined {
  if (GEMINI_TOOLS.some((tool) => tool.includes(name))) return undefined;
  const misspelt = certainName(name, GEMINI_TOOLS);
  const meant = misspelt ?? GEMINI_TOOL_FOR_CLAUDE.get(name);
  if (meant === undefined) return undefined;
  const fact = `${quote(name)} is not a tool of Gemini CLI`;
  return { fact, help: `Did you mean ${quote(meant)}?`, meant, certain: misspelt !== undefined };
}

function doubtAboutShell(name: string, platform: string | undefined): Doubt | undefined {
  const meant = SHELL_TOOL_OF.get(platform);
  if (meant === undefined || name === meant || ![meant.toLowerCase(), 'bash'].includes(name.toLowerCase()))
    return undefined;
  const fact = `${toolName(platform)} calls its shell tool ${quote(meant)}, not ${quote(name)}`;
  return { fact, help: `Write ${quote(meant)}.`, meant, certain: sameSpelling(name, [meant]) !== undefined };
}
