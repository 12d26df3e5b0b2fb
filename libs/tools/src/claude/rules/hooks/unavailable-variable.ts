import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule } from '@agentlint/harness';
import { argumentsOf, commandOf, shellLinesOf } from '@agentlint/harness/hooks/commands';
import { inPlugin } from '@agentlint/harness/hooks/examples';
import { hooksOf, type HookHandler } from '@agentlint/harness/hooks/view';
import { entriesOf, quote, rangeInString, stringsOf, valueAt, type Range, type StringNode } from '@agentlint/syntax';
import { CLAUDE_HOOK_KINDS } from '../../hooks';
import { claudeDocs } from '../../sources';

const TARGET = '${user_config.target}';
/** Names that tutorials give to a hook's input, which comes only on standard input. */
const INPUT_VARIABLE =
  /^(?:CLAUDE_(?:FILE(?:_PATHS?)?|EVENT_TYPE)|(?:CLAUDE_)?TOOL_(?:NAME|PARAMS|ARGS|OUTPUT|INPUT\w*))$/;

export default defineRule({
  id: 'hooks/unavailable-variable',
  severity: 'warning',
  kinds: CLAUDE_HOOK_KINDS,
  description: 'A hook uses a variable that Claude Code does not fill in at that place.',
  source: claudeDocs('hooks'),
  examples: {
    wrong: inPlugin({ type: 'command', command: `make ${TARGET}` }),
    right: inPlugin({ type: 'command', command: 'make', args: [TARGET] }),
  },
  check({ file, report }) {
    for (const handler of hooksOf(file).handlers) {
      for (const problem of [...userConfigInShell(file, handler), ...unlistedInHeaders(file, handler)]) report(problem);
    }
    for (const problem of inputInVariables(file)) report(problem);
    if (file.kind === 'claude-settings') for (const problem of pluginRootInSettings(file)) report(problem);
  },
});

function rangeOfMatch(file: SourceFile, node: StringNode, match: RegExpExecArray): Range {
  return rangeInString(file.text, node, { start: match.index, end: match.index + match[0].length });
}

function userConfigInShell(file: SourceFile, handler: HookHandler): Problem[] {
  const command = argumentsOf(file, handler) ? undefined : commandOf(handler);
  const match = command && /\$\{user_config\.(\w+)\}/.exec(command.value);
  if (!command || !match) return [];
  return [
    {
      ...rangeOfMatch(file, command, match),
      message: `Claude Code does not put ${quote(match[0])} into a shell command, so the hook fails`,
      help: "Pass it in 'args', which starts the command without a shell.",
      severity: 'error',
    },
  ];
}

function unlistedInHeaders(file: SourceFile, { type, node }: HookHandler): Problem[] {
  if (type !== 'http') return [];
  const allowed = new Set(stringsOf(valueAt(node, 'allowedEnvVars')).map(({ value }) => value));
  const headers = entriesOf(valueAt(node, 'headers')).flatMap(({ value }) => stringsOf(value));
  return headers.flatMap((header) =>
    [...header.value.matchAll(/(?<!\w)\$(?:\{([A-Z_][A-Z\d_]*)\}|([A-Z_][A-Z\d_]+)\b)/g)]
      .filter((match) => !allowed.has(match[1] ?? match[2] ?? ''))
      .map((match) => ({
        ...rangeOfMatch(file, header, match),
        message: `${quote(match[0])} is not in 'allowedEnvVars', so Claude Code sends the header without its value`,
        help: "Add the variable's name to the handler's 'allowedEnvVars'.",
      })),
  );
}

function pluginRootInSettings(file: SourceFile): Problem[] {
  return shellLinesOf(file).flatMap(({ node, commands }) => {
    // A command that assigns or tests variables may have seen to it.
    if (commands.length !== 1) return [];
    return commands
      .flatMap(({ words }) => words.flatMap(({ parts }) => parts))
      .filter((part) => part.type === 'variable' && part.name === 'CLAUDE_PLUGIN_ROOT' && part.fallback === undefined)
      .map((part) => ({
        ...rangeInString(file.text, node, part),
        message: "$CLAUDE_PLUGIN_ROOT is set only for a plugin's hooks, so it is empty here",
        help: 'Use $CLAUDE_PROJECT_DIR.',
      }));
  });
}

function inputInVariables(file: SourceFile): Problem[] {
  return shellLinesOf(file).flatMap(({ node, commands }) => {
    // A command that reads its input may set such a variable itself.
    if (!/\$\{?(?:CLAUDE|TOOL)_/.test(node.value) || /\b(?:jq|read|eval|source|for)\b|\$\(cat\)/.test(node.value))
      return [];
    const part = commands
      .flatMap(({ words }) => words.flatMap(({ parts }) => parts))
      .find((one) => one.type === 'variable' && INPUT_VARIABLE.test(one.name) && !node.value.includes(`${one.name}=`));
    if (part?.type !== 'variable') return [];
    return {
      ...rangeInString(file.text, node, part),
      message: `Claude Code does not set $${part.name}, so it is empty when the hook runs`,
      help: "Read the JSON on standard input, as with 'jq -r .tool_input.file_path'.",
    };
  });
}
