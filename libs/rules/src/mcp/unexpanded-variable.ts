import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { replaceInString } from '@agentlint/harness/checks/json-edits';
import type { McpDialect } from '@agentlint/harness/mcp/dialects';
import { LOCAL, withServer } from '@agentlint/harness/mcp/examples';
import { variablesIn, type Variable } from '@agentlint/harness/mcp/variables';
import { readingInUse, type McpReading } from '@agentlint/harness/mcp/reading';
import { settingsOf } from '@agentlint/harness/mcp/view';
import { isShell, programName } from '@agentlint/harness/programs';
import { quote, rangeInString, textOf, type StringNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

export default defineRule({
  id: 'mcp/unexpanded-variable',
  severity: 'warning',
  kinds: kindsWith('mcp'),
  description: 'A variable is written in a syntax that the tool does not expand there.',
  source: claudeDocs('mcp'),
  fixable: true,
  examples: {
    wrong: withServer({ ...LOCAL, env: { CATALOG_TOKEN: '$CATALOG_TOKEN' } }),
    right: withServer({ ...LOCAL, env: { CATALOG_TOKEN: '${CATALOG_TOKEN}' } }),
  },
  references: { reading: readingInUse },
  check({ file, references: { reading }, report }) {
    if (!file.text.includes('$') && !file.text.includes('{env:')) return;
    const { dialect, servers } = reading;
    for (const server of servers) {
      const { argv, url } = server;
      const expanderAt = argv.findIndex(expandsItself);
      const expanded = new Set(expanderAt < 0 ? [] : argv.slice(expanderAt + 1));
      const values = settingsOf(server, dialect);
      for (const node of [...argv, ...(url ? [url] : []), ...values]) {
        const isSkipped = dialect.expandsOnlyValues && !values.includes(node);
        if (dialect.shellPrefix && node.value.startsWith(dialect.shellPrefix)) continue;
        for (const variable of variablesIn(node.value)) {
          if (expanded.has(node) && (variable.form === '$NAME' || variable.form === '${NAME}')) continue;
          if (isExpanded(dialect, variable) && !isSkipped) continue;
          const problem = problemFor(file, reading, node, variable);
          // Spelling it otherwise would not help there.
          const isRootedCommand = node === argv[0] && dialect.projectFolder && isProjectFolder(dialect, variable);
          const help = isSkipped ? dialect.variableHelp : isRootedCommand && dialect.relativePathHelp;
          report(help ? { ...problem, help, fix: undefined } : problem);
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

function isProjectFolder(dialect: McpDialect, variable: Variable): boolean {
  return isUnsetProjectFolder(dialect, variable) || variable.name === 'workspaceFolder';
}

function isExpanded(dialect: McpDialect, variable: Variable): boolean {
  return dialect.variables.includes(variable.form) && !isUnsetProjectFolder(dialect, variable);
}

function problemFor(file: SourceFile, { dialect, reader }: McpReading, node: StringNode, variable: Variable): Problem {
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
    message: `${reader} does not expand ${quote(shown)}, so the server does not get its value`,
    help: meant ? `Write ${quote(meant)}.` : ((form ? undefined : dialect.variableHelp) ?? otherwise),
    // Braces would end a YAML flow collection that is not quoted.
    fix: meant && file.syntax !== 'markdown' ? replaceInString(file, node, variable, meant) : undefined,
  };
}

function rewritten(dialect: McpDialect, variable: Variable): string | undefined {
  const { projectFolder, variables } = dialect;
  const [form] = variables;
  if (projectFolder && isProjectFolder(dialect, variable)) return projectFolder.withDefault;
  if (variable.name === 'userHome') return form?.replace('NAME', 'HOME');
  if (variable.hasDefault || variable.form === 'editor' || variable.form === '${input:id}') return undefined;
  return form?.replace('NAME', variable.name);
}
