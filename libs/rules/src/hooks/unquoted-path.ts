import type { Fix, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWhere } from '@agentlint/harness';
import { shellLinesOf } from '@agentlint/harness/hooks/commands';
import { folderVariablesOf, type HookDialect } from '@agentlint/harness/hooks/dialects';
import { RUN_SCRIPT, SCRIPT, withCommand } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { exactRangeInString, rangeInString, type Range, type StringNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

/** These do not split their arguments, or lose nothing by it. */
const UNHARMED = ['[[', 'echo', 'export', 'local', 'declare', 'readonly'];

export default defineRule({
  id: 'hooks/unquoted-path',
  severity: 'warning',
  kinds: kindsWhere(({ hooks }) => hooks !== undefined && splittableVariables(hooks).length > 0),
  description: "A hook's command leaves the project's or the plugin's folder unquoted.",
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withCommand(`$CLAUDE_PROJECT_DIR/${SCRIPT}`), right: withCommand(RUN_SCRIPT) },
  check({ file, report }) {
    for (const { node, commands } of shellLinesOf(file)) {
      const variables = splittableVariables(hooksOf(file).dialect);
      const words = commands.flatMap((command) =>
        UNHARMED.includes(command.words[0]?.text ?? '') ? [] : command.words,
      );
      for (const part of words.flatMap((word) => word.parts)) {
        if (part.type !== 'variable' || part.quoted || !variables.includes(part.name)) continue;
        report({
          ...rangeInString(file.text, node, part),
          message: `$${part.name} is not quoted, so the hook fails wherever that folder's path holds a space`,
          help: 'Put it in double quotes.',
          fix: addQuotes(file, node, part),
        });
      }
    }
  },
});

/** The variables that hold a folder, and that the shell expands. */
function splittableVariables(dialect: HookDialect): readonly string[] {
  return dialect.quotesVariables ? [] : folderVariablesOf(dialect);
}

function addQuotes(file: SourceFile, node: StringNode, part: Range): Fix | undefined {
  const range = exactRangeInString(file.text, node, part);
  // A plain YAML value cannot begin with a quote.
  if (!range || range.start === node.start) return undefined;
  const mark = file.text[node.start] === '"' ? '\\"' : '"';
  const text = mark + file.text.slice(range.start, range.end) + mark;
  return { title: 'Put it in double quotes', edits: [{ ...range, text }] };
}
