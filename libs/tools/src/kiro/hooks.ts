import type { SourceFile } from '@agentlint/engine';
import { fact, type ToolFile } from '@agentlint/harness';
import { eventsOf, handlersOf, type HookDialect, type HookTable } from '@agentlint/harness/hooks/dialects';
import { topLevelTable } from '@agentlint/harness/hooks/view';
import { ANY, BOOLEAN, each, listOf, NUMBER, OBJECT, object, STRING, STRINGS } from '@agentlint/harness/shape';
import { page } from '@agentlint/harness/sources';
import { entriesOf, entryOf, itemsOf, rangeOf, stringAt, valueAt, type Node } from '@agentlint/syntax';

// Sources: Kiro's hooks pages and public hook files. Kiro has not been run, so no cost is confirmed.

const SOURCE = page('Kiro docs, hooks', 'https://kiro.dev/docs/hooks/');

const command = { required: ['command'], keys: { command: STRING } };
const prompt = { required: ['prompt'], keys: { prompt: STRING } };

const BASE = { timeoutUnit: 'seconds', numbers: {} } as const;

/** Each hook names its own event and holds its action apart. The shared rules get it as an event with one handler. */
function tableOf(file: SourceFile, event: Node | undefined, action: Node | undefined, hook?: Node): HookTable[] {
  if (event?.type !== 'string' || action?.type !== 'map') return [];
  const beside = ['matcher', 'timeout'].flatMap((key) => entryOf(hook, key) ?? []);
  const handler = { ...action, entries: [...entriesOf(action), ...beside] };
  const value: Node = { ...rangeOf(action), type: 'list', items: [handler] };
  const entries = [{ key: event.value, keyRange: rangeOf(event), value }];
  return [{ node: { ...rangeOf(hook ?? action), type: 'map', entries }, root: file.root }];
}

const isOn = (hook: Node | undefined): boolean => {
  const enabled = valueAt(hook, 'enabled');
  return enabled?.type !== 'boolean' || enabled.value;
};

function listedTables(file: SourceFile): HookTable[] {
  return itemsOf(valueAt(file.data, 'hooks'))
    .filter(isOn)
    .flatMap((hook) => tableOf(file, stringAt(hook, 'trigger'), valueAt(hook, 'action'), hook));
}

const HOOKS: HookDialect = {
  ...BASE,
  events: eventsOf(
    ['PreToolUse', { matches: 'tool', blockedBy: 'status-2' }],
    ['PostToolUse', { matches: 'tool' }],
    ['UserPromptSubmit PreTaskExec', { blockedBy: 'status-2' }],
    ['SessionStart Stop PostTaskExec Manual', { matches: 'nothing' }],
    ['SessionEnd PostFileCreate PostFileSave PostFileDelete'],
  ),
  handlers: handlersOf({ type: ANY, matcher: STRING, timeout: NUMBER }, { command, agent: prompt }),
  tablesOf: listedTables,
};

const HOOK = object(
  { name: STRING, trigger: STRING, action: OBJECT, enabled: BOOLEAN },
  { required: ['name', 'trigger', 'action'], others: ANY },
);

export const AGENT_HOOKS: HookDialect = {
  ...HOOKS,
  events: new Map([
    ...HOOKS.events,
    ...eventsOf(['preToolUse', { blockedBy: 'status-2' }], ['agentSpawn userPromptSubmit postToolUse stop']),
  ]),
  handlers: handlersOf(
    { type: ANY, matcher: STRING, ...each('timeout timeout_ms cache_ttl_seconds max_output_size', NUMBER) },
    { command, agent: prompt },
  ),
  defaultType: 'command',
  // Its matchers may be names with wildcards, so none is judged as an expression.
  matchers: { nameList: fact(/^/, SOURCE) },
  tablesOf: (file) => (valueAt(file.data, 'hooks')?.type === 'list' ? listedTables(file) : topLevelTable(file)),
};

export const HOOK_FILES: readonly ToolFile<'kiro-hooks' | 'kiro-legacy-hook'>[] = [
  {
    id: 'kiro-hooks',
    role: 'config',
    syntax: 'json',
    patterns: ['.kiro/hooks/*.json'],
    hooks: {
      ...HOOKS,
      ownFile: {
        version: 'v1',
        shape: { keys: { hooks: listOf(HOOK) }, others: ANY },
        sample: '{ "version": "v1", "hooks": [{ "name": "…", "trigger": "…", "action": { … } }] }',
      },
    },
  },
  {
    id: 'kiro-legacy-hook',
    role: 'config',
    syntax: 'json',
    patterns: ['.kiro/hooks/*.kiro.hook'],
    hooks: {
      ...BASE,
      events: eventsOf([
        `fileEdited fileCreated fileDeleted userTriggered manual promptSubmit agentStop preToolUse postToolUse
         preTaskExecution postTaskExecution sessionStart`,
      ]),
      handlers: handlersOf({ type: ANY, timeout: NUMBER }, { runCommand: command, askAgent: prompt }),
      tablesOf: (file) =>
        isOn(file.data) ? tableOf(file, valueAt(file.data, 'when', 'type'), valueAt(file.data, 'then')) : [],
      ownFile: {
        alternatives: ['when', 'then'],
        shape: {
          keys: {
            when: object({ type: STRING, patterns: STRINGS }, { required: ['type'], others: ANY }),
            ...each('then', OBJECT),
          },
          required: ['when', 'then'],
          others: ANY,
        },
        sample: '{ "name": "…", "when": { "type": "…" }, "then": { "type": "…" } }',
      },
    },
  },
];
