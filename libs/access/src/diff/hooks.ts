import type { SourceFile } from '@agentlint/engine';
import { argumentsOf, commandOf } from '@agentlint/harness/hooks/commands';
import { hooksOf, type HookHandler } from '@agentlint/harness/hooks/view';
import { stringAt, stringsOf } from '@agentlint/syntax';
import { takersIn } from './in-force';
import { canonical, cite, citeSome, differingKeys, lineOf, valuesOf, without, type Finding } from './rows';
import type { Side } from './side';

interface Hook {
  readonly event: string;
  /** Its own fields and its group's, each in one spelling. */
  readonly fields: Record<string, unknown>;
  readonly name: string;
  /** What it runs, asks or calls. */
  readonly does: string;
  readonly isGuard: boolean;
  readonly takers: readonly string[];
  readonly line: number;
}

const LABELS = ['statusMessage', 'description', 'comment', '_comment'];
const BEFORE_AN_ACTION = /^(?:pre(?!_?compact)|before)|permission/i;

/** `"${DIR}/a.sh"` as `"$DIR"/a.sh`. */
const plainlySpelt = (command: string): string =>
  command
    .trim()
    .replace(/\$\{(\w+)\}(?!\w)/g, '$$$1')
    .replace(/^([^"'\\]*"\$\w+)(\/[\w./-]+)"/, '$1"$2');

function hookOf(file: SourceFile, handler: HookHandler, takers: readonly string[]): Hook {
  const { event, node, group, type } = handler;
  const written = stringAt(group, 'matcher')?.value ?? '';
  const matcher = /^[\w|]+$/.test(written) ? written.split('|').sort().join('|') : written.replace(/^\.?\*$/, '');
  const fields = { ...valuesOf(group, 'hooks', ...LABELS), ...valuesOf(node, ...LABELS), type, matcher };
  const command = commandOf(file, handler)?.value;
  const argv = command === undefined ? [] : [command, ...stringsOf(argumentsOf(file, handler)).map((one) => one.value)];
  const other = ['url', 'prompt', 'tool', 'powershell'].map((key) => stringAt(node, key)?.value).find(Boolean);
  const facts = hooksOf(file).dialect.events.get(event);
  const own = stringAt(node, 'command')?.value;
  return {
    event,
    fields: { ...fields, ...(own && { command: plainlySpelt(own) }) },
    name: `${cite(event)} hook${matcher && ` for ${cite(written)}`}`,
    does:
      argv.length > 0
        ? `runs ${cite(argv.join(' '))}`
        : `${type === 'prompt' || type === 'agent' ? 'asks' : 'calls'} ${cite(other ?? type ?? '')}`,
    isGuard: !facts || Boolean(facts.guards ?? facts.blockedBy) || BEFORE_AN_ACTION.test(event),
    takers,
    line: lineOf(file, node),
  };
}

function hooksIn(file: SourceFile | undefined, side: Side): Hook[] {
  const handlers = file ? hooksOf(file).handlers : [];
  if (!file || handlers.length === 0) return [];
  const takersOf = takersIn(file, 'hooks', side);
  return handlers.map((one) => hookOf(file, one, takersOf(one.node.start))).filter(({ takers }) => takers.length > 0);
}

/** A hook is a program that runs unasked, so a new or changed one widens. So does the loss of one that can block. */
export function compareHooks(
  old: SourceFile | undefined,
  now: SourceFile | undefined,
  base: Side,
  head: Side,
): Finding[] {
  const keyOf = ({ event, fields }: Hook): string => canonical([event, fields]);
  const [before, after] = [hooksIn(old, base), hooksIn(now, head)];
  const gone = without(before, after, keyOf);
  const itemOf = (hook: Hook, isGained: boolean): Finding['item'] => ({
    identity: canonical([keyOf(hook), hook.takers]),
    isGained,
  });
  const added = without(after, before, keyOf).map((hook): Finding => {
    const { name, does, line, event, fields } = hook;
    const same = gone.filter((one) => one.event === event);
    const was = same.find((one) => one.does === does) ?? same.find((one) => one.fields.matcher === fields.matcher);
    const said = { effect: 'widened', kind: 'hook', line } as const;
    if (!was) return { ...said, summary: `adds the ${name}, which ${does}`, item: itemOf(hook, true) };
    gone.splice(gone.indexOf(was), 1);
    const summary =
      was.does === does
        ? `changes ${citeSome(differingKeys(was.fields, fields))} of the ${name}, which ${does}`
        : `changes the ${name}, which now ${does}`;
    return { ...said, summary };
  });
  const lost = gone.map((hook): Finding => ({
    effect: hook.isGuard ? 'widened' : 'narrowed',
    kind: 'hook',
    line: hook.line,
    summary: `loses the ${hook.name}, which ${hook.isGuard ? 'can block and ' : ''}${hook.does}`,
    item: itemOf(hook, false),
  }));
  return [...added, ...lost];
}
