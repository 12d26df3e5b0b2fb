// What a careful port from one tool to another changes, each with the neutral form that stands for it.
const DIFFERENCES: readonly (readonly [RegExp, string])[] = [
  [
    /\$\{(?:workspaceFolder|workspaceRoot|CLAUDE_PROJECT_DIR(?::-\.)?|GEMINI_PROJECT_DIR)\}|\$(?:CLAUDE|GEMINI)_PROJECT_DIR\b/g,
    '.',
  ],
  [/\$\{CLAUDE_SKILL_DIR\}\/|\.(?:claude|agents|codex|cursor|gemini|opencode|pi|github)\/skills?\/[\w-]+\//g, ''],
  [/\.(?:claude|agents|codex|cursor|gemini|opencode|pi|github|vscode)\//g, '.TOOL/'],
  [/\b(?:CLAUDE|AGENTS|GEMINI)\.md\b/g, 'INSTRUCTIONS'],
  [/\$ARGUMENTS\b|\$@|\{\{args\}\}/g, 'ARGUMENTS'],
  [/\$?\{(?:env|input):[\w.-]+\}|\$\{\w+(?::-[^{}]{0,200})?\}|\$[A-Za-z_]\w*/g, '$VARIABLE'],
  [
    /\b(?:claude[ -]code|claude|codex|cursor|gemini[ -]cli|gemini|opencode|(?:github )?copilot|vscode)\b|\bpi\b/gi,
    'TOOL',
  ],
  [/(?<![\w.])\.\//g, ''],
];

/** The text without what has to differ between one tool's copy and another's. */
export function withoutDialect(text: string): string {
  return DIFFERENCES.reduce((neutral, [pattern, form]) => neutral.replace(pattern, () => form), text);
}
