import type { ExampleTree } from '@agentlint/engine';

/** A project whose package is `tides`. `files` are named from the package's folder, and `tables` end pyproject.toml. */
export function tides(files: Readonly<Record<string, string>>, tables = ''): ExampleTree {
  const pyproject = `[project]\nname = "tides"\nversion = "1.0.0"\n\n[tool.toolint]\n${tables}`;
  const modules = Object.entries(files).map(([file, text]) => [`tides/${file}`, text] as const);
  return { files: { 'pyproject.toml': pyproject, ...Object.fromEntries(modules) } };
}

export const YAML_EXTRA = '\n[project.optional-dependencies]\nyaml = ["pyyaml"]\n';

export const FACADE = 'class Tides:\n    def high(self): ...\n    def low(self): ...\n    def range(self): ...\n';

export const guarded = (handler: string): string => `try:\n    import yaml\nexcept ImportError:\n    ${handler}\n`;

const indented = (code: string): string => code.replace(/^(?=.)/gm, '    ');

export const withMethod = (method: string): ExampleTree =>
  tides({ 'api.py': `class Tides:\n${indented(method)}` }, 'facade_class = "Tides"\n');

export const withTool = (tool: string): ExampleTree => tides({ 'mcp_server.py': `@app.tool()\n${tool}` });
