import { childOf, parentOf, type Workspace } from '@agentlint/engine';

/** Each tool's name, and the files and `folders/` that show a team uses it. */
const PLATFORMS = {
  claude: { name: 'Claude Code', signs: ['CLAUDE.md', '.claude/'] },
  codex: { name: 'Codex', signs: ['.codex/', 'AGENTS.override.md'] },
  cursor: { name: 'Cursor', signs: ['.cursor/', '.cursorrules'] },
  gemini: { name: 'Gemini CLI', signs: ['GEMINI.md', '.gemini/'] },
  opencode: { name: 'OpenCode', signs: ['.opencode/', 'opencode.json', 'opencode.jsonc'] },
  pi: { name: 'Pi', signs: ['.pi/'] },
  copilot: {
    name: 'Copilot',
    signs: [
      '.github/copilot-instructions.md',
      '.github/instructions/',
      '.github/agents/',
      '.github/prompts/',
      '.github/skills/',
    ],
  },
  windsurf: { name: 'Windsurf', signs: ['.windsurf/', '.devin/rules/', '.windsurfrules'] },
  cline: { name: 'Cline', signs: ['.clinerules', '.clinerules/', '.cline/'] },
  kiro: { name: 'Kiro', signs: ['.kiro/'] },
} as const;

export type Platform = keyof typeof PLATFORMS;
export const PLATFORM_IDS = Object.keys(PLATFORMS) as Platform[];

/** The name for a message. */
export function toolName(platform: string | undefined): string {
  return platform && Object.hasOwn(PLATFORMS, platform) ? PLATFORMS[platform as Platform].name : 'the tool';
}

/** Gemini Code Assist, a review bot, shares the folder of Gemini CLI. */
const REVIEW_BOT_FILE = /(?:^|\/)\.gemini\/(?:config\.yaml|styleguide\.md)$/;

function holdsOwnFile(folder: string, workspace: Workspace): boolean {
  const first = workspace.firstMatch(folder, ['**/*']);
  if (first === undefined || !REVIEW_BOT_FILE.test(first)) return first !== undefined;
  return workspace.allMatches(folder, ['**/*']).some((path) => !REVIEW_BOT_FILE.test(path));
}

/** Whether the tool has files of its own in the folder or one above it. */
function hasSigns(key: string, workspace: Workspace): boolean {
  const [platform, folder = ''] = key.split('\0') as [Platform, string];
  const here = PLATFORMS[platform].signs.some((sign) =>
    sign.endsWith('/')
      ? holdsOwnFile(childOf(folder, sign.slice(0, -1)), workspace)
      : workspace.isFile(childOf(folder, sign)),
  );
  return here || (folder !== '' && workspace.shared(hasSigns, `${platform}\0${parentOf(folder)}`));
}

/**
 * Whether the team uses a tool in this folder: by the config's `platforms`, else by the tool's own files. Where no
 * tool has any, AGENTS.md means Codex. Each question adds inputs to the task, so ask only when a finding hangs on it.
 */
export function usesPlatform(
  platform: Platform,
  folder: string,
  workspace: Workspace,
  configured: readonly string[] | undefined,
): boolean {
  if (configured) return configured.includes(platform);
  const uses = (one: Platform): boolean => workspace.shared(hasSigns, `${one}\0${folder}`);
  return uses(platform) || (platform === 'codex' && !PLATFORM_IDS.some(uses));
}
