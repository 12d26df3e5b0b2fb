import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { replaceInString } from '@agentlint/harness/checks/json-edits';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { variablesIn, type Variable } from '@agentlint/harness/mcp/variables';
import { readerOf, serversOf, settingsOf } from '@agentlint/harness/mcp/view';
import { isShell, programName } from '@agentlint/harness/programs';
import { quote, rangeInString, textOf, type StringNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/unexpanded-variable',
  severity: 'warning',
  kinds: kindsWith('mcp'),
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
        if (dialect.shellPrefix && node.value.startsWith(dialect.shellPrefix)) continue;
        for (const variable of variablesIn(node.value)) {
          if (expanded.has(node) && (variable.form === '$NAME' || variable.form === '${NAME}')) continue;
          if (!isExpanded(dialect, variable)) report(problemFor(file, dialect, node, variable));
        }
      }
    }
  },
});

/** A shell expands what follows it, and so does mcp-remote in its headers. */
function expandsItself({ value }: StringNode): boolean {
  return isShell(programName(value)) || /^(?:mcp-remote(?:@|$)|wsl|ssh$)/.test(value);
}

function isUnsetProjectFolder({ projectFolder }: McpDialect, { name, hasDefault }: Variable): boolean {
  return name === projectFolder?.variable && !hasDefault;
}

function isExpanded(dialect: McpDialect, variable: Variable): boolean {
  return dialect.variables.includes(variable.form) && !isUnsetProjectFolder(dialect, variable);
}

function problemFor(file: SourceFile, dialect: McpDialect, node: StringNode, variable: Variable): Problem {
  const meant = rewritten(dialect, variable);
  const written = textOf(node.value, variable);
  // A default may be a secret.
  const shown = variable.hasDefault ? `\${${variable.name}:-…}` : written;
  const [form] = dialect.variables;
  const otherwise = form
    ? `Use an environment variable, written as ${quote(form)}.`
    : 'Write the value out, or have the server read the variable itself.';
  return {
    ...rangeInString(file.text, node, variable),
    message: `${readerOf(file)} does not expand ${quote(shown)}, so the server gets that text and not the value`,
    help: meant ? `Write ${quote(meant)}.` : (dialect.variableHelp ?? otherwise),
    // Braces would end a YAML flow collection that is not quoted.
    fix: meant && file.syntax !== 'markdown' ? replaceInString(file, node, variable, meant) : undefined,
  };
}

function rewritten(dialect: McpDialect, variable: Variable): string | undefined {
  const { projectFolder, variables } = dialect;
  const [form] = variables;
  if (projectFolder && (isUnsetProjectFolder(dialect, variable) || variable.name === 'workspaceFolder'))
    return projectFolder.withDefault;
  if (variable.name === 'userHome') return form?.replace('NAME', 'HOME');
  if (variable.hasDefault || variable.form === 'editor' || variable.form === '${input:id}') return undefined;
  return form?.replace('NAME', variable.name);
}
