import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWhere, toolNameOf } from '@agentlint/harness';
import { hookCode, problemsIn } from '@agentlint/harness/hooks/code';
import { argumentsOf, commandOf } from '@agentlint/harness/hooks/commands';
import { withCommand } from '@agentlint/harness/hooks/examples';
import { hooksOf, versionLacking, type HookHandler } from '@agentlint/harness/hooks/view';
import { entriesOf, quote, rangeInString, stringsOf, valueAt, type Range, type StringNode } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { unsetVariableIn } from './unset-variables';

export default defineRule({
  id: 'hooks/unavailable-variable',
  severity: 'warning',
  kinds: kindsWhere(({ hooks }) => hooks?.variables !== undefined),
  description: 'A hook, or its script, uses a variable that the tool does not fill in at that place.',
  source: claudeDocs('hooks'),
  references: { code: hookCode },
  examples: {
    wrong: withCommand('echo "$CLAUDE_TOOL_NAME" >> tools.log'),
    right: withCommand('jq -r .tool_name >> tools.log'),
  },
  check({ file, references, report }) {
    for (const handler of hooksOf(file).handlers) {
      for (const problem of [...refusedInShell(file, handler), ...unlistedInHeaders(file, handler)]) report(problem);
    }
    for (const problem of problemsIn(references.code, (code) => unsetVariableIn(file, code))) report(problem);
  },
});

function rangeOfMatch(file: SourceFile, node: StringNode, match: RegExpExecArray): Range {
  return rangeInString(file.text, node, { start: match.index, end: match.index + match[0].length });
}

function refusedInShell(file: SourceFile, handler: HookHandler): Problem[] {
  const command = argumentsOf(file, handler) || versionLacking(file, 'args') ? undefined : commandOf(file, handler);
  const match = command && hooksOf(file).dialect.variables?.onlyInArguments?.exec(command.value);
  if (!command || !match) return [];
  return [
    {
      ...rangeOfMatch(file, command, match),
      message: `${toolNameOf(file)} does not put ${quote(match[0])} into a shell command, so the hook fails`,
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
        message: `${quote(match[0])} is not in 'allowedEnvVars', so ${toolNameOf(file)} sends the header without its value`,
        help: "Add the variable's name to the handler's 'allowedEnvVars'.",
      })),
  );
}
