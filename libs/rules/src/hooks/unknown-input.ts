import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWhere } from '@agentlint/harness';
import { hookCode, nameOf, problemsIn, withoutComments, type HookCode } from '@agentlint/harness/hooks/code';
import type { CallFields } from '@agentlint/harness/hooks/dialects';
import { withHandler } from '@agentlint/harness/hooks/examples';
import { clientOf, hooksOf } from '@agentlint/harness/hooks/view';
import { quote, rangeOf, type Range } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { drainsInput, jqFilterOf, readsInput } from './standard-input';

/** What people take a call's tool, its arguments, and one of those to be called. */
const NAME = /^(?:tool|tool_?name)$/i;
const ARGS = /^(?:input|parameters|params|args|arguments|tool_?(?:input|args|params))$/i;
const ONE_ARGUMENT = /^(?:command|file_?path|path)$/i;

const PLACEHOLDER = /\{\{ ?(?:tool|file)[\w.]* ?\}\}|\$\{tool_?input\.[\w.]+\}/i;
/** One path, with at most a constant for a default. */
const PLAIN_FILTER = /^\.(\w+)[\w.]*\??(?: *\/\/ *(?:empty|null|"[^"]*"))?$/;

const formatting = (path: string): object => ({ type: 'command', command: `jq -r ${path} | xargs prettier --write` });

export default defineRule({
  id: 'hooks/unknown-input',
  severity: 'warning',
  kinds: kindsWhere(({ hooks }) => hooks?.callFields !== undefined),
  description:
    "A hook looks for a call's tool or arguments in a field, an argument or a placeholder that does not hold them.",
  source: claudeDocs('hooks'),
  references: { code: hookCode },
  examples: {
    wrong: withHandler(formatting('.file_path'), 'PostToolUse'),
    right: withHandler(formatting('.tool_input.file_path'), 'PostToolUse'),
  },
  check({ file, references, report }) {
    for (const problem of problemsIn(references.code, (code) => problemIn(file, code))) report(problem);
  },
});

function problemIn(file: SourceFile, code: HookCode): Problem | undefined {
  const { dialect } = hooksOf(file);
  const { handler, script, text, place } = code;
  const facts = dialect.events.get(handler.event);
  const fields = facts?.callFields ?? dialect.callFields;
  if (facts?.matches !== 'tool' || !fields || (script && !script.startedBare)) return undefined;
  const tool = clientOf(file);
  const help = `Read ${quote(fields.args)} from the JSON on standard input.`;
  const placeholder = script ? null : PLACEHOLDER.exec(text);
  if (placeholder) {
    const range = { start: placeholder.index, end: placeholder.index + placeholder[0].length };
    return place(range, { message: `${tool} does not fill in ${quote(placeholder[0])}`, help });
  }
  const argument = script && firstArgumentIn(code);
  if (argument) return place(argument, { message: `${tool} passes a hook no arguments, so $1 is empty`, help });
  for (const { key, ...range } of keysReadBy(code)) {
    const meant = meantBy(key, fields);
    // Code that has the right name too is written for several tools.
    if (!meant || new RegExp(`[."']${meant.split('.')[0]}\\b`).test(text)) continue;
    const message = `${tool}'s input for ${handler.event} has no ${quote(key)} at its top, so the hook gets no value`;
    return place(range, { message, help: `Read ${quote(meant)}.` });
  }
  return undefined;
}

function meantBy(key: string, { name, args }: CallFields): string | undefined {
  if (NAME.test(key)) return name;
  if (ARGS.test(key)) return args;
  return ONE_ARGUMENT.test(key) ? `${args}.${key}` : undefined;
}

/** As in `FILE="$1"`, in a script that has no other way to its input. */
function firstArgumentIn(code: HookCode): Range | undefined {
  const { commands = [], text } = code;
  if (!/\$\{?1/.test(text) || readsInput(code) || commands.some((one) => /^(?:source|\.)$/.test(nameOf(one))))
    return undefined;
  return commands
    .flatMap(({ branch, assignments }) => (branch ? [] : assignments))
    .find((word) => /^\w*(?:file|path|command|cmd|tool|input)\w*=\$(?:1|\{1(?::-)?\})$/i.test(word.text));
}

/** The top-level keys that are taken from the hook's input. */
function keysReadBy({ text, commands }: HookCode): (Range & { key: string })[] {
  const holder = (
    commands ? /\b(\w+)="?\$\(cat\b(?: -| 2>\/dev\/null)?(?: \|\| true)?\)/ : /\b(\w+) = json\.load\(sys\.stdin\)/
  ).exec(text)?.[1];
  const isSetOnce = holder !== undefined && text.split(new RegExp(`\\b${holder} ?=`)).length === 2;
  if (!commands) {
    const lookups = isSetOnce
      ? withoutComments(text).matchAll(new RegExp(`\\b${holder}(?:\\.get\\(|\\[)['"](\\w+)`, 'g'))
      : [];
    return [...lookups].map(({ 0: written, 1: key = '', index }) => ({
      key,
      start: index,
      end: index + written.length,
    }));
  }
  if (!commands.some(jqFilterOf)) return [];
  const fed = new RegExp(`^(?:echo|printf \\S+) \\$\\{?${holder}\\}?$`);
  return commands.flatMap((command, index) => {
    const filter = jqFilterOf(command);
    const key = filter && PLAIN_FILTER.exec(filter.text)?.[1];
    if (!filter || !key || command.branch?.mayHaveOwnInput) return [];
    const source = commands[index - 1]?.words.map((word) => word.text).join(' ') ?? '';
    const isPiped = isSetOnce && command.joinedBy === '|' && fed.test(source);
    return isPiped || drainsInput(command) ? [{ ...rangeOf(filter), key }] : [];
  });
}
