import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWhere, toolNameOf } from '@agentlint/harness';
import { hookCode, problemsIn, withoutComments, type HookCode } from '@agentlint/harness/hooks/code';
import { withScript } from '@agentlint/harness/hooks/examples';
import { hooksOf } from '@agentlint/harness/hooks/view';
import { entryOf, quote, rangeOf, stringAt } from '@agentlint/syntax';
import { claudeDocs } from '../citations';
import { exitsOf, type Exit } from './exits';

const SAYS_BLOCKED =
  /(?<!non-|not |n't |be |permission |access )\b(?:blocked|blocking|denied|refus(?:ed|ing)|rejected)\b/i;
const SAYS_FORBIDDEN =
  /\b(?:not (?:allowed|permitted)|forbidden|prohibited|protected|dangerous|(?:do not|don't|never|cannot|can't|must not) (?:edit|modify|write|commit|push|delete|run|use))\b/i;
const SAYS_WARNING = /\bwarn(?:ing)?\b/i;
const DECISION = /decision|"permission"|\bcontinue\\?["']?: ?[fF]alse/i;
/** The status may come from a variable or another program. */
const OPEN_ENDED = /\bexit[ (]+["$a-zA-Z]|\breturn 2\b|exitCode/;

const guard = (status: number): string =>
  `#!/bin/sh\nif grep -q migrations/; then\n  echo "Blocked: migrations are frozen" >&2\n  exit ${status}\nfi\n`;

export default defineRule({
  id: 'hooks/never-blocks',
  severity: 'warning',
  kinds: kindsWhere(({ hooks }) =>
    [...(hooks?.events.values() ?? [])].some(({ blockedBy }) => blockedBy === 'status-2'),
  ),
  description:
    'A hook is written to block something, and cannot: it exits with 1, runs in the background, loses its status or prints a decision that is not read.',
  source: claudeDocs('hooks'),
  references: { code: hookCode },
  examples: {
    wrong: withScript(guard(1), 'guard.sh', 'PreToolUse'),
    right: withScript(guard(2), 'guard.sh', 'PreToolUse'),
  },
  check({ file, references, report }) {
    for (const problem of problemsIn(references.code, (code) => problemIn(file, code))) report(problem);
  },
});

function problemIn(file: SourceFile, code: HookCode): Problem | undefined {
  const { event, node } = code.handler;
  if (hooksOf(file).dialect.events.get(event)?.blockedBy !== 'status-2' || !/exit|ecision/i.test(code.text))
    return undefined;
  const text = withoutComments(code.text);
  const exits = exitsOf(code);
  const blocking = exits.find(({ status }) => status === 2);
  if (blocking) {
    const lost = DECISION.test(text) ? undefined : lostStatus(file, code, text, blocking);
    return inBackground(file, code) ?? lost ?? wrongStatus(file, code, text, exits.filter(saysBlocked));
  }
  const failClosed = entryOf(node, 'failClosed')?.value;
  if (stringAt(node, 'onFailure')?.value === 'block' || (failClosed?.type === 'boolean' && failClosed.value))
    return undefined;
  const meantToBlock = (exit: Exit): boolean =>
    saysBlocked(exit) ||
    (exit.status === 0 && /^(?:echo|print)\W+BLOCKED\b/i.test(exit.message) && !OPEN_ENDED.test(text)) ||
    (exit.status === 1 && SAYS_FORBIDDEN.test(exit.message) && !SAYS_WARNING.test(exit.message)) ||
    (exit.status === 1 && exit.onMatch && text.includes('tool_input'));
  return ignoredAnswer(file, code, text) ?? wrongStatus(file, code, text, exits.filter(meantToBlock));
}

const saysBlocked = ({ status, message }: Exit): boolean => status === 1 && SAYS_BLOCKED.test(message);

function wrongStatus(
  file: SourceFile,
  { handler, place }: HookCode,
  text: string,
  [exit]: Exit[],
): Problem | undefined {
  // A printed decision counts whatever the status, and the command around a script may turn 1 into 2.
  const command = stringAt(handler.node, 'command')?.value ?? '';
  const isPassedOn = /\|\|.*\bexit 2\b/.test(command) || stringAt(handler.node, 'onFailure')?.value === 'block';
  if (!exit || DECISION.test(text) || isPassedOn) return undefined;
  return place(exit, {
    message: `the ${handler.event} hook exits with ${exit.status}, which does not block, so ${toolNameOf(file)} goes ahead`,
    help: 'Exit with 2, and print the reason to standard error.',
  });
}

function inBackground(file: SourceFile, { handler: { node, event } }: HookCode): Problem | undefined {
  const entry = entryOf(node, 'async');
  if (entry?.value.type !== 'boolean' || !entry.value.value || entryOf(node, 'asyncRewake')) return undefined;
  const message = `${toolNameOf(file)} does not wait for an 'async' hook, so its exit status 2 blocks nothing on ${event}`;
  return { ...entry.keyRange, message, help: "Remove 'async'." };
}

function lostStatus(file: SourceFile, { script, place }: HookCode, text: string, exit: Exit): Problem | undefined {
  if (script?.statusLost) {
    return {
      ...rangeOf(script),
      message: `what follows '||' hides the exit status 2 of ${quote(script.path)}, so the ${script.event} hook never blocks`,
      help: "Remove the '||' part. For an optional script, write 'if [ -f … ]; then …; fi'.",
    };
  }
  if (!hooksOf(file).dialect.needsReason || exit.message === '' || /&2|stderr|console\.(?:error|warn)/i.test(text))
    return undefined;
  return place(exit, {
    message: `the reason goes to standard output, and ${toolNameOf(file)} blocks on status 2 only with one on standard error`,
    help: "Print it to standard error, as with '>&2'.",
  });
}

function ignoredAnswer(file: SourceFile, { commands, place }: HookCode, text: string): Problem | undefined {
  // Code from another file may complete the answer.
  const usesOthers = commands
    ? /^\s*(?:source|\.) /m
    : /(?:from|require\()\s*['"]\.|^from (?!pathlib|typing|datetime|__future__)/m;
  if (usesOthers.test(text) || OPEN_ENDED.test(text)) return undefined;
  for (const { written, unless, fact, help } of hooksOf(file).dialect.ignoredAnswers ?? []) {
    const match = unless.test(text) ? null : written.exec(text);
    if (!match) continue;
    const range = { start: match.index, end: match.index + match[0].length };
    return place(range, { message: `${toolNameOf(file)} ${fact}, so the hook blocks nothing`, help });
  }
  return undefined;
}
