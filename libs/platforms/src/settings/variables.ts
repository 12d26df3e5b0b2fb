/** How each kind of file refers to an environment variable. Kinds that expand none are left out. */
export const VARIABLE_FORMS: Readonly<Record<string, string>> = {
  'claude-mcp': '${NAME}',
  'plugin-mcp': '${NAME}',
  'pi-mcp': '${NAME}',
  'gemini-settings': '${NAME}',
  'cursor-mcp': '${env:NAME}',
  'vscode-mcp': '${env:NAME}',
  'opencode-config': '{env:NAME}',
};
