import type { Problem, RuleContext, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWith, outcomeOf, toolNameOf } from '@agentlint/harness';
import { argumentsOf, commandOf } from '@agentlint/harness/hooks/commands';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { NUMBER_FORMS } from '@agentlint/harness/hooks/dialects';
import { hooksOf, versionLacking, type HookHandler } from '@agentlint/harness/hooks/view';
import { holdsArguments } from '@agentlint/harness/programs';
import { findMismatches, STRING, type MapShape } from '@agentlint/harness/shape';
import { entryOf, quote, rangeOf, valueAt, type MapNode } from '@agentlint/syntax';
import { prependField } from '@agentlint/harness/checks/json-edits';
import { problemsOf } from '@agentlint/harness/checks/mismatches';
import { claudeDocs } from '../citations';
import { invalidHookOutcome, isUnread } from './consequence';
import { missingField } from './missing-field';

type Context = Pick<RuleContext, 'file' | 'config'>;

export default defineRule({
  id: 'hooks/invalid-handler',
  severity: 'error',
  kinds: kindsWith('hooks'),
  description: 'A hook handler lacks its type or a field that the type requires, or has a value that the tool rejects.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withHandler({ type: 'command', timeout: 30 }), right: withHandler({ ...CHECK, timeout: 30 }) },
  check(context) {
    const { file, report } = context;
    const { dialect, handlers } = hooksOf(file);
    for (const handler of handlers) {
      if (isUnread(context, handler.event)) continue;
      const { effect, severity } = invalidHookOutcome(file, handler.event);
      const type = handler.type ?? '';
      const shape = versionLacking(file, type) ? undefined : dialect.handlers.get(type);
      const problems = shape ? fieldProblems(context, handler, shape, effect) : typeProblems(context, handler, effect);
      for (const problem of problems) report({ severity, ...problem });
    }
  },
});

function typeProblems(context: Context, { node, type: name = '' }: HookHandler, effect: string): Problem[] {
  const { file } = context;
  const type = valueAt(node, 'type');
  const version = versionLacking(file, name);
  if (type && version) {
    const message = `version ${version} has no ${quote(name)} handlers, so ${effect}`;
    return [{ ...rangeOf(type), message, help: `Use another type, or a newer ${toolNameOf(file)}.` }];
  }
  const oneOf = [...hooksOf(file).dialect.handlers.keys()];
  if (type) return problemsOf(context, findMismatches(type, { oneOf }, 'type'), { effect });
  const problem = missingField(file, node, 'type', { keys: { type: STRING, command: STRING } }, 'handler', effect);
  const canPrepend = entryOf(node, 'command') && oneOf.includes('command') && !hooksOf(file).dialect.ownFile?.sample;
  return [{ ...problem, fix: problem.fix ?? (canPrepend ? prependField(file, node, 'type', 'command') : undefined) }];
}

function fieldProblems(context: Context, handler: HookHandler, shape: MapShape, effect: string): Problem[] {
  const { file } = context;
  const { node, event } = handler;
  const ignoresMatcher = hooksOf(file).dialect.events.get(event)?.matches === 'nothing';
  const mismatches = findMismatches(node, { map: shape }).filter(
    ({ type, path }) =>
      (type === 'wrong-type' || type === 'unknown-value') &&
      !versionLacking(file, /^\w*/.exec(path)?.[0] ?? '') &&
      !(ignoresMatcher && path === 'matcher'),
  );
  const mistyped = mismatches.flatMap((mismatch) => {
    const own = shape.required?.includes(mismatch.path) ? undefined : outcomeOf(file, 'mistyped-hook-field', 'hook');
    const problems = problemsOf(context, [mismatch], { effect: own?.effect ?? effect });
    return own ? problems.map((problem) => ({ ...problem, severity: own.severity })) : problems;
  });
  return [
    ...(shape.required ?? []).flatMap((key) => absentField(file, handler, key, shape, effect)),
    ...mistyped,
    ...numberProblems(file, node, effect),
    ...programProblems(file, handler, effect),
  ];
}

function absentField(
  file: SourceFile,
  { node, type }: HookHandler,
  key: string,
  shape: MapShape,
  effect: string,
): Problem[] {
  const { commandKeys = [key], otherCommandKeys = [] } = hooksOf(file).dialect;
  const keys = commandKeys.includes(key) ? [...commandKeys, ...otherCommandKeys] : [key];
  const present = keys.flatMap((one) => entryOf(node, one) ?? []);
  const [first] = present;
  if (!first) return [missingField(file, node, key, shape, `${type} hook`, effect)];
  if (!present.every(({ value }) => value.type === 'string' && value.value.trim() === '')) return [];
  const message = `${quote(first.key)} is empty, so the hook does nothing`;
  return [{ ...rangeOf(first.value), message, help: 'Fill it in, or remove the handler.', severity: 'error' }];
}

function programProblems(file: SourceFile, handler: HookHandler, effect: string): Problem[] {
  const { argumentsKey: key, programKey, commandKeys = [] } = hooksOf(file).dialect;
  const command = commandOf(file, handler);
  if (key === undefined || !command) return [];
  const [args, tool] = [entryOf(handler.node, key), toolNameOf(file)];
  const program = programKey === undefined ? undefined : entryOf(handler.node, programKey);
  const line = commandKeys.find((one) => entryOf(handler.node, one));
  if (program && line) {
    const message = `${quote(program.key)} and ${quote(line)} exclude each other, so ${effect}`;
    return [{ ...program.keyRange, message, help: 'Keep one of them.' }];
  }
  if (args && programKey !== undefined && !program) {
    const message = `${tool} passes ${quote(key)} only to ${quote(programKey)}, so the command runs without them`;
    return [{ ...args.keyRange, message, help: `Name the program in ${quote(programKey)}.`, severity: 'warning' }];
  }
  if (!argumentsOf(file, handler) || !holdsArguments(command.value)) return [];
  const message = `with ${quote(programKey ?? key)} no shell splits the command, so ${tool} takes all of it for the name of one program`;
  return [{ ...rangeOf(command), message, help: `Move the arguments to ${quote(key)}.`, severity: 'warning' }];
}

function numberProblems(file: SourceFile, node: MapNode, effect: string): Problem[] {
  const { numbers } = hooksOf(file).dialect;
  return Object.entries(numbers ?? { timeout: 'positive' as const }).flatMap(([key, form]): Problem[] => {
    const number = valueAt(node, key);
    const { words, fits } = NUMBER_FORMS[form];
    if (number?.type !== 'number' || fits(number.value)) return [];
    const problem = {
      ...rangeOf(number),
      message: `${quote(key)} must be ${words}`,
      help: 'Remove it for the default.',
    };
    return [
      numbers ? { ...problem, message: `${problem.message}, so ${effect}` } : { ...problem, severity: 'warning' },
    ];
  });
}
