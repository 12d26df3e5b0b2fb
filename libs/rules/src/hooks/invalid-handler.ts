import type { Problem, RuleContext, SourceFile } from '@agentlint/engine';
import { defineRule, kindsWith, outcomeOf, toolNameOf } from '@agentlint/harness';
import { CHECK, withHandler } from '@agentlint/harness/hooks/examples';
import { hooksOf, type HookHandler } from '@agentlint/harness/hooks/view';
import { holdsArguments } from '@agentlint/harness/programs';
import { findMismatches, STRING, type MapShape } from '@agentlint/harness/shape';
import { entryOf, quote, rangeOf, stringAt, valueAt, type MapNode } from '@agentlint/syntax';
import { prependField } from '@agentlint/harness/checks/json-edits';
import { problemsOf } from '@agentlint/harness/checks/mismatches';
import { claudeDocs } from '../citations';
import { invalidHookOutcome } from './consequence';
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
      const shape = dialect.handlers.get(handler.type ?? '');
      const problems = shape ? fieldProblems(context, handler, shape) : typeProblems(context, handler.node);
      for (const problem of problems) report({ severity: invalidHookOutcome(file).severity, ...problem });
    }
  },
});

function typeProblems(context: Context, node: MapNode): Problem[] {
  const { file } = context;
  const type = valueAt(node, 'type');
  if (type) {
    const oneOf = [...hooksOf(file).dialect.handlers.keys()];
    const { effect, severity } = outcomeOf(file, 'unknown-hook-type', 'hook') ?? invalidHookOutcome(file);
    return problemsOf(context, findMismatches(type, { oneOf }, 'type'), { effect }).map((problem) => ({
      ...problem,
      severity,
    }));
  }
  const problem = missingField(file, node, 'type', { keys: { type: STRING, command: STRING } }, 'handler');
  const fix = problem.fix ?? (entryOf(node, 'command') && prependField(file, node, 'type', 'command'));
  return [{ ...problem, fix }];
}

function fieldProblems(context: Context, { node, type }: HookHandler, shape: MapShape): Problem[] {
  const { file } = context;
  const { effect } = invalidHookOutcome(file);
  const mismatches = findMismatches(node, { map: shape }).filter(
    (mismatch) => mismatch.type === 'wrong-type' || mismatch.type === 'unknown-value',
  );
  const absent = (shape.required ?? []).flatMap((key): Problem[] => {
    if (!entryOf(node, key)) return [{ ...missingField(file, node, key, shape, `${type} hook`), severity: 'error' }];
    const value = stringAt(node, key);
    if (value?.value.trim() !== '') return [];
    const message = `${quote(key)} is empty, so the hook does nothing`;
    return [{ ...rangeOf(value), message, help: 'Fill it in, or remove the handler.', severity: 'error' }];
  });
  return [
    ...absent,
    ...problemsOf(context, mismatches, { effect }),
    ...numberProblems(file, node),
    ...unsplitCommand(file, node),
  ];
}

function unsplitCommand(file: SourceFile, node: MapNode): Problem[] {
  const { argumentsKey: key } = hooksOf(file).dialect;
  const command = stringAt(node, 'command');
  if (key === undefined || !entryOf(node, key) || !command || !holdsArguments(command.value)) return [];
  const message = `with ${quote(key)} no shell splits the command, so ${toolNameOf(file)} takes all of it for the name of one program`;
  return [{ ...rangeOf(command), message, help: `Move the arguments to ${quote(key)}.`, severity: 'warning' }];
}

function numberProblems(file: SourceFile, node: MapNode): Problem[] {
  const { positiveNumbers = { timeout: 'any' } } = hooksOf(file).dialect;
  return Object.entries(positiveNumbers).flatMap(([key, form]): Problem[] => {
    const number = valueAt(node, key);
    const whole = form === 'whole';
    if (number?.type !== 'number' || (number.value > 0 && (!whole || Number.isInteger(number.value)))) return [];
    const outcome = outcomeOf(file, 'hook-number-out-of-range', 'hook');
    const fact = `${quote(key)} must be a ${whole ? 'whole ' : ''}number above 0`;
    const message = outcome ? `${fact}, so ${outcome.effect}` : fact;
    return [
      { ...rangeOf(number), message, help: 'Remove it for the default.', severity: outcome?.severity ?? 'warning' },
    ];
  });
}
