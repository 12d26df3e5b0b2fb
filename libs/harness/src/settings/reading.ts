import type { SourceFile } from '@agentlint/engine';
import { kindsWhere } from '../rule';

// How strictly the tools read their files.

export const JSON_KINDS = kindsWhere(({ syntax }) => syntax.startsWith('json'));
export const TOML_KINDS = kindsWhere(({ syntax }) => syntax === 'toml');

/** Read as strict JSON, though no source confirms that a comment breaks them. */
export const COMMENTS_UNCONFIRMED = ['claude-mcp', 'plugin-mcp'];

/** JSON has no comments, so people use a key such as "//" or "_comment". */
export const COMMENT_KEY = /^(?:\/\/|#|[_$]+comment|comment$)/i;

/** The kinds whose top level is a list. All other JSON kinds hold an object. */
export const LIST_KINDS = ['plugin-monitors'];

/** Where a repeated key names an MCP server: under these keys, or at the top of a file that needs no wrapper. */
export const SERVER_MAP_KEYS = ['mcpServers', 'servers', 'mcp'];

const EDITOR_PLATFORMS = ['cursor', 'copilot', 'windsurf', 'cline', 'kiro'];

/** An editor may detect the encoding for its tool, and one of Claude Code's readers looks for a UTF-16 mark. */
export function mayDecodeUtf16({ platform = '', syntax }: SourceFile): boolean {
  return EDITOR_PLATFORMS.includes(platform) || (platform === 'claude' && syntax === 'json');
}

/** The kinds whose tool does not skip a byte order mark, and what follows. Only public reports say so of Codex. */
export const BOM_EFFECTS: Readonly<Record<string, { readonly effect: string; readonly confirmed: boolean }>> = {
  'agent-skill': { effect: 'Codex does not find the frontmatter and skips the skill', confirmed: false },
  'codex-skill': { effect: 'Codex does not find the frontmatter and skips the skill', confirmed: false },
  'gemini-settings': { effect: 'Gemini CLI cannot parse it', confirmed: true },
  'gemini-command': { effect: 'Gemini CLI cannot parse it and skips the command', confirmed: true },
};
