import type { Problem, Severity, SourceFile } from '@agentlint/engine';
import { defineRule, kindOf, kindsWith, outcomeOf, toolNameOf, type Outcome } from '@agentlint/harness';
import { CHECK, withHandler, withHooks } from '@agentlint/harness/hooks/examples';
import { bareGroupOutcome } from '@agentlint/harness/hooks/consequence';
import { isEmpty, misplacedOutcome } from '@agentlint/harness/hooks/losses';
import { hooksOf, wrapsEvents, type Misplaced } from '@agentlint/harness/hooks/view';
import { describeNode, findMismatches } from '@agentlint/harness/shape';
import { entriesOf, entryOf, quote, rangeOf, type Node, type Range } from '@agentlint/syntax';
import { openingOf, problemOf } from '@agentlint/harness/checks/mismatches';
import { claudeDocs } from '../citations';
import { invalidHookOutcome, invalidTableOutcome, isGuard, isUnread } from './consequence';
import { missingField } from './missing-field';

const HANDLER = '{ "type": "command", "command": "…" }';

export default defineRule({
  id: 'hooks/invalid-structure',
  severity: 'error',
  kinds: kindsWith('hooks'),
  description: 'Hooks are not nested the way the tool reads them: events, then groups with a matcher, then handlers.',
  source: claudeDocs('hooks'),
  fixable: true,
  examples: { wrong: withHooks({ Stop: [CHECK] }), right: withHandler(CHECK) },
  check(context) {
    const { file, report } = context;
    const { dialect, tables, groups, misplaced } = hooksOf(file);
    for (const { node } of tables) {
      const problem = tableProblem(file, node);
      if (problem) report(problem);
    }
    for (const item of misplaced) {
      if (isUnread(context, item.event)) continue;
      const { node } = item;
      const outcome = misplacedOutcome(file, item);
      report({ ...placeOf(node), ...explain(file, item, outcome.effect), severity: severityFor(node, outcome) });
    }
    const shape = dialect.group;
    if (!shape) return;
    for (const { node, event, isHandler } of groups) {
      if (isHandler || isUnread(context, event)) continue;
      const { effect, severity } = invalidHookOutcome(file, event);
      for (const mismatch of findMismatches(node, { map: shape })) {
        if (mismatch.type === 'wrong-type') {
          const problem = problemOf(context, mismatch, { effect });
          if (problem) report({ ...problem, severity });
        } else if (mismatch.type === 'missing-key') {
          const bare = bareGroupOutcome(file, event);
          report({ ...missingField(file, node, mismatch.key, shape, 'group', bare.effect), severity: bare.severity });
        }
      }
    }
  },
});

const placeOf = (node: Node): Range => (node.type === 'map' ? openingOf(node) : rangeOf(node));

/** Where the tool passes over nothing but an empty value, no hook is lost. */
const severityFor = (node: Node, { cost, severity }: Outcome): Severity =>
  cost === 'entry-dropped' && isEmpty(node) ? 'warning' : severity;

function tableProblem(file: SourceFile, node: Node): Problem | undefined {
  if (node.type !== 'map') {
    const outcome = invalidTableOutcome(file, node.type === 'list' && !isEmpty(node));
    const message = `'hooks' is ${describeNode(node)} but must be an object, so ${outcome.effect}`;
    const help = 'Write an object with one key for each event.';
    return { ...rangeOf(node), message, help, severity: severityFor(node, outcome) };
  }
  const inner = wrapsEvents(node) ? entryOf(node, 'hooks') : undefined;
  if (!inner) return undefined;
  const guards = entriesOf(inner.value).some(({ key }) => isGuard(file, key));
  const outcome = guards ? outcomeOf(file, 'invalid-guard-hook', 'hook') : undefined;
  const effect = outcome ? `so ${outcome.effect}` : `where ${toolNameOf(file)} does not look for them`;
  return {
    ...inner.keyRange,
    message: `the events are under a second 'hooks' key, ${effect}`,
    help: 'Move the events up one level.',
    severity: outcome?.severity ?? 'warning',
  };
}

function explain(
  file: SourceFile,
  { event, node, expected }: Misplaced,
  effect: string,
): Pick<Problem, 'message' | 'help'> {
  const name = quote(event);
  if (expected === 'list') {
    return { message: `${name} is ${describeNode(node)} but must be a list, so ${effect}`, help: 'Write a list here.' };
  }
  if (expected === 'group') {
    return {
      message: `${node.type === 'map' ? 'a handler stands' : `there is ${describeNode(node)}`} directly in the list of ${name}, so ${effect}`,
      help: `Put handlers in a group: { "hooks": [${HANDLER}] }.`,
    };
  }
  if (!hooksOf(file).dialect.group && node.type === 'map') {
    const origin = kindOf(file).toolbox.tools.find(({ files }) => files.some(({ hooks }) => hooks?.group));
    return {
      message: `${name} has a nested 'hooks' list${origin ? `, as in ${origin.name}` : ''}, so ${effect}`,
      help: "Put each handler, with its own 'matcher', directly in the event's list.",
    };
  }
  return { message: `a handler of ${name} is ${describeNode(node)}, so ${effect}`, help: `Write ${HANDLER}.` };
}
