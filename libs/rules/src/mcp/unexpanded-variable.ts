import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import { variablesIn, type Variable } from '@agentlint/harness/mcp/variables';
import { MCP_KINDS, serversOf, settingsOf } from '@agentlint/harness/mcp/view';
import { isShell, programName } from '@agentlint/harness/programs';
import { claudeDocs } from '@agentlint/harness/sources';
import { quote, rangeInString, textOf, type StringNode } from '@agentlint/syntax';
import { replaceInString } from '@agentlint/harness/checks/json-edits';
import { LOCAL, withServer } from './examples';
import { readerOf } from './reader';

const PROJECT_FOLDER = '${CLAUDE_PROJECT_DIR:-.}';

export default defineRule({
  id: 'mcp/unexpanded-variable',
  severity: 'warning',
  kinds: MCP_KINDS,
  description: 'A variable is written in a syntax that the tool does not expand, so the server receives its name.',
  source: claudeDocs('mcp'),
  fixable: true,
  examples: {
    wrong: withServer({ ...LOCAL, env: { CATALOG_TOKEN: '$CATALOG_TOKEN' } }),
    right: withServer({ ...LOCAL, env: { CATALOG_TOKEN: '${CATALOG_TOKEN}' } }),
  },
  check({ file, report }) {
    if (!file.text.includes('$') && !file.text.includes('{env:')) return;
    const { dialect, servers } = serversOf(file);
    for (const server of servers) {
      const { argv, url } = server;
      const expanderAt = argv.findIndex(expandsItself);
      const expanded = new Set(expanderAt < 0 ? [] : argv.slice(expanderAt + 1));
      for (const node of [...argv, ...(url ? [url] : []), ...settingsOf(server, dialect)]) {
        // In Pi, a value that starts with `!` is a shell command.
        if (file.platform === 'pi' && node.value.startsWith('!')) continue;
        for (const variable of variablesIn(node.value)) {
          if (expanded.has(node) && (variable.form === '$NAME' || variable.form === '${NAME}')) continue;
          if (!isExpanded(file, dialect, variable)) report(problemFor(file, dialect, node, variable));
        }
      }
    }
  },
});

/** A shell expands what follows it, and so does mcp-remote in its headers. */
function expandsItself({ value }: StringNode): boolean {
  return isShell(programName(value)) || /^(?:mcp-remote(?:@|$)|wsl|ssh$)/.test(value);
}

/** Outside plugins, Claude Code sets this for the server and not for the reading of its config. */
function isUnsetProjectFolder(file: SourceFile, { name, hasDefault }: Variable): boolean {
  return file.kind === 'claude-mcp' && name === 'CLAUDE_PROJECT_DIR' && !hasDefault;
}

function isExpanded(file: SourceFile, dialect: McpDialect, variable: Variable): boolean {
  return dialect.variables.includes(variable.form) && !isUnsetProjectFolder(file, variable);
}

function problemFor(file: SourceFile, dialect: McpDialect, node: StringNode, variable: Variable): Problem {
  const meant = rewritten(file, dialect, variable);
  const written = textOf(node.value, variable);
  // A default may be a secret.
  const shown = variable.hasDefault ? `\${${variable.name}:-…}` : written;
  const otherwise =
    file.platform === 'codex'
      ? "Pass variables by name, in 'env_vars', 'env_http_headers' or 'bearer_token_env_var'."
      : `Use an environment variable, written as ${quote(dialect.variables[0] ?? '')}.`;
  return {
    ...rangeInString(file.text, node, variable),
    message: `${readerOf(file)} does not expand ${quote(shown)}, so the server gets that text and not the value`,
    help: meant ? `Write ${quote(meant)}.` : otherwise,
    // Braces would end a YAML flow collection that is not quoted.
    fix: meant && file.syntax !== 'markdown' ? replaceInString(file, node, variable, meant) : undefined,
  };
}

function rewritten(file: SourceFile, { variables: [form] }: McpDialect, variable: Variable): string | undefined {
  const project =
    isUnsetProjectFolder(file, variable) || (file.kind === 'claude-mcp' && variable.name === 'workspaceFolder');
  if (project) return PROJECT_FOLDER;
  if (variable.name === 'userHome') return form?.replace('NAME', 'HOME');
  if (variable.hasDefault || variable.form === 'editor' || variable.form === '${input:id}') return undefined;
  return form?.replace('NAME', variable.name);
}
