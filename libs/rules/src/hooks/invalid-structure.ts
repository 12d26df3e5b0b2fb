import type { Problem, SourceFile } from '@agentlint/engine';
import { defineRule, kindOf, kindsWith, toolNameOf } from '@agentlint/harness';
import { CHECK, withHandler, withHooks } from '@agentlint/harness/hooks/examples';
import { hooksOf, wrapsEvents, type Misplaced } from '@agentlint/harness/hooks/view';
import { describeNode, findMismatches } from '@agentlint/harness/shape';
import { entryOf, quote, rangeOf, type Node, type Range } from '@agentlint/syntax';
import { openingOf, problemOf } from '@agentlint/harness/checks/mismatches';
import { claudeDocs } from '../citations';
import { invalidHookOutcome } from './consequence';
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
    const { file, config, report } = context;
    const { dialect, tables, groups, misplaced } = hooksOf(file);
    if (tables.length === 0) return;
    const { effect, severity } = invalidHookOutcome(file);
    for (const { node } of tables) {
      const problem = tableProblem(file, node, effect);
      if (problem) report({ severity, ...problem });
    }
    for (const item of misplaced) {
      // Under a key that is no event, the key is the mistake.
      if (!dialect.events.has(item.event) && !config.knows('hookEvents', item.event)) continue;
      report({ ...placeOf(item.node), ...explain(file, item, effect), severity });
    }
    const shape = dialect.group;
    if (!shape) return;
    for (const { node } of groups) {
      for (const mismatch of findMismatches(node, { map: shape })) {
        if (mismatch.type === 'wrong-type') {
          const problem = problemOf(context, mismatch, { effect });
          if (problem) report({ ...problem, severity });
        } else if (mismatch.type === 'missing-key') {
          report({ ...missingField(file, node, mismatch.key, shape, 'group'), severity });
        }
      }
    }
  },
});

const placeOf = (node: Node): Range => (node.type === 'map' ? openingOf(node) : rangeOf(node));

function tableProblem(file: SourceFile, node: Node, effect: string): Problem | undefined {
  if (node.type !== 'map') {
    const help = 'Write an object with one key for each event.';
    return { ...rangeOf(node), message: `'hooks' is ${describeNode(node)} but must be an object, so ${effect}`, help };
  }
  const inner = wrapsEvents(node) ? entryOf(node, 'hooks') : undefined;
  return (
    inner && {
      ...inner.keyRange,
      message: `the events are under a second 'hooks' key, where ${toolNameOf(file)} does not look for them`,
      help: 'Move the events up one level.',
      severity: 'warning',
    }
  );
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
