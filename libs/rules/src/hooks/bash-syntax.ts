import type { Problem } from '@agentlint/engine';
import { defineRule, kindsWith } from '@agentlint/harness';
import { hookCode, problemsIn, type HookCode } from '@agentlint/harness/hooks/code';
import { withCommand } from '@agentlint/harness/hooks/examples';
import { quote, rangeOf, type Range, type ShellCommand } from '@agentlint/syntax';
import { claudeDocs } from '../citations';

interface BashOnly extends Range {
  readonly written: string;
  readonly instead?: string;
}

const COMMANDS = new Map([
  ['[[', "'[' or 'case'"],
  ['source', "'.'"],
  ['pushd', "'cd'"],
  ...['declare', 'shopt', 'mapfile', 'readarray', 'let', 'disown'].map((name) => [name, undefined] as const),
]);
const REDIRECTIONS = new Map([
  ['<<<', 'a pipe from printf'],
  ['&>', "'>file 2>&1'"],
  ['&>>', "'>>file 2>&1'"],
]);
/** Replacement, letter case, substrings and array items. */
const EXPANSION = /^\$\{(?:#?\w+\[|\w+(?:[/^,]|:[\d ]))/;

export default defineRule({
  id: 'hooks/bash-syntax',
  severity: 'warning',
  kinds: kindsWith('hooks'),
  description: "A hook uses Bash's syntax where /bin/sh runs it, which is dash on Debian and Ubuntu.",
  source: claudeDocs('hooks'),
  references: { code: hookCode },
  examples: {
    wrong: withCommand('[[ -d .git ]] && git diff --check'),
    right: withCommand('[ -d .git ] && git diff --check'),
  },
  check({ references, report }) {
    for (const problem of problemsIn(references.code, firstBashOnly)) report(problem);
  },
});

function firstBashOnly({ inPlainShell, commands = [], text, script, place }: HookCode): Problem | undefined {
  // It may start itself again under Bash.
  if (!inPlainShell || text.includes('BASH_VERSION')) return undefined;
  const found = commands.map((command) => bashOnlyIn(command, text)).find(Boolean);
  if (!found) return undefined;
  const inScript = script?.interpreter ? "Run the script with 'bash'" : "Start the script with '#!/usr/bin/env bash'";
  const remedy = script ? inScript : "Run the command through 'bash -c'";
  return place(found, {
    message: `${quote(found.written)} is Bash's, but /bin/sh runs it, so it does not work on Debian and Ubuntu`,
    help: `${remedy}${found.instead ? `, or use ${found.instead}` : ''}.`,
  });
}

function bashOnlyIn(
  { words, assignments, redirections, start, end }: ShellCommand,
  text: string,
): BashOnly | undefined {
  const [first] = words;
  const name = first?.text ?? '';
  if (first && COMMANDS.has(name)) return { ...rangeOf(first), written: name, instead: COMMANDS.get(name) };
  const equals = name === '[' || name === 'test' ? words.find((word) => word.text === '==') : undefined;
  if (equals) return { ...rangeOf(equals), written: '==', instead: "'='" };
  // Behind a test, as in `(set -o pipefail) 2>/dev/null`, it is portable.
  const option =
    name === 'set' && redirections.length === 0 && !/\( *set /.test(text)
      ? words.find((word) => word.text === 'pipefail')
      : undefined;
  if (option) return { ...rangeOf(option), written: 'pipefail' };
  const redirection = redirections.find(({ operator }) => REDIRECTIONS.has(operator));
  if (redirection) {
    return { ...rangeOf(redirection), written: redirection.operator, instead: REDIRECTIONS.get(redirection.operator) };
  }
  const array = assignments.find((word) => word.text.endsWith('=') && text[word.end] === '(');
  if (array) return { ...rangeOf(array), written: `${array.text}(…)` };
  if (!/\$\{|[<>]\(/.test(text.slice(start, end))) return undefined;
  for (const part of [...assignments, ...words].flatMap(({ parts }) => parts)) {
    const written = part.type === 'substitution' ? text.slice(part.start, part.end) : '';
    if (EXPANSION.test(written)) return { ...rangeOf(part), written };
    if (/^[<>]\(/.test(written)) return { ...rangeOf(part), written: `${written[0]}(…)`, instead: 'a pipe' };
  }
  return undefined;
}
