import type { Problem, SourceFile } from '@agentlint/engine';
import { current, defineRule, kindsWhere, toolNameOf, versionOf } from '@agentlint/harness';
import { argumentsOf, commandOf, shellLinesOf } from '@agentlint/harness/hooks/commands';
import { folderVariablesOf } from '@agentlint/harness/hooks/dialects';
import { RUN_SCRIPT, SCRIPT, withCommand } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { startOf } from '@agentlint/harness/programs';
import { rangeInString, rangeOf, stringsOf } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

const LEADING_VARIABLE = /^\$\{?(\w+)\}?(?=\/|$)/;

export default defineRule({
  id: 'hooks/unexpanded-variable',
  severity: 'warning',
  kinds: kindsWhere(({ hooks }) => hooks !== undefined && folderVariablesOf(hooks).length > 0),
  description: "The variable for the project's or the plugin's folder stands where nothing expands it.",
  source: claudeDocs('hooks'),
  examples: { wrong: withCommand(`'$CLAUDE_PROJECT_DIR/${SCRIPT}'`), right: withCommand(RUN_SCRIPT) },
  check({ file, report }) {
    for (const problem of [...inSingleQuotes(file), ...inArguments(file)]) report(problem);
  },
});

function inSingleQuotes(file: SourceFile): Problem[] {
  const { dialect } = hooksOf(file);
  return shellLinesOf(file).flatMap(({ node, commands }) =>
    commands.flatMap(({ words }) => {
      if (!node.value.includes("'$")) return [];
      const start = startOf(words.map(({ text }) => text));
      // Other programs may hand their arguments to a shell.
      const word =
        words[0]?.text === 'cd'
          ? words[1]
          : start?.type === 'program' || start?.type === 'script'
            ? words[start.at]
            : undefined;
      const name = word && node.value.startsWith("'$", word.start) ? LEADING_VARIABLE.exec(word.text)?.[1] : undefined;
      if (!word || name === undefined || !folderVariablesOf(dialect).includes(name)) return [];
      if (dialect.replaces && current(dialect.replaces, versionOf(file))?.test(word.text)) return [];
      const message = `the shell does not expand $${name} in single quotes, so the hook does not find this path`;
      return [{ ...rangeInString(file.text, node, word), message, help: 'Use double quotes.' }];
    }),
  );
}

/** Without a shell, the tool replaces `${NAME}` and nothing else. */
function inArguments(file: SourceFile): Problem[] {
  const { dialect, handlers } = hooksOf(file);
  if (dialect.programKey !== undefined) return [];
  return handlers.flatMap((handler) => {
    const [command, args] = [commandOf(file, handler), argumentsOf(file, handler)];
    const argv = command && args ? [command, ...stringsOf(args)] : [];
    const start = startOf(argv.map(({ value }) => value));
    const node = start?.type === 'program' || start?.type === 'script' ? argv[start.at] : undefined;
    const name = node && /^(?:\$|["']\$\{?)(\w+)/.exec(node.value)?.[1];
    if (!node || name === undefined || !folderVariablesOf(dialect).includes(name)) return [];
    const message = `with '${dialect.argumentsKey}' no shell reads the command, so ${toolNameOf(file)} does not find this path`;
    return [{ ...rangeOf(node), message, help: `Write \${${name}}, with braces and without quotes.` }];
  });
}
