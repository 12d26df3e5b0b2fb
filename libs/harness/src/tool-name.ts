const NAMES: Readonly<Record<string, string>> = {
  claude: 'Claude Code',
  codex: 'Codex',
  cursor: 'Cursor',
  gemini: 'Gemini CLI',
  opencode: 'OpenCode',
  pi: 'Pi',
  copilot: 'Copilot',
  windsurf: 'Windsurf',
  cline: 'Cline',
  kiro: 'Kiro',
};

/** For code that does not reach the toolbox yet. */
export function toolName(id: string | undefined): string {
  return NAMES[id ?? ''] ?? 'the tool';
}
