import type { ExampleTree } from '@agentlint/api';
import { CLAUDE, eventsWith, MARK, running, watch, withHandler, withItem } from '../hook-trees';
import type { Scenario } from '../scenario';
import { agentListed, callIs, hookFires, not, skillListed, watching } from '../watch';

const tool = 'claude';
const calls = [{ write: 'notes.md' }];
const before = (handler: object, matcher = 'Write'): ExampleTree =>
  withItem(CLAUDE, { matcher, hooks: [handler] }, 'PreToolUse');
const right = before(MARK);
const reading = (path: string): object => running(`jq -e ${path} >/dev/null && mark hook`);

function inPlugin(content: object): ExampleTree {
  return {
    files: {
      '.claude-plugin/plugin.json': { name: 'kit' },
      'skills/ship/SKILL.md': '---\ndescription: Ships a release\n---\n\nShip it with care.\n',
      'hooks/hooks.json': content,
      'check.sh': '#!/bin/sh\nmark hook\n',
    },
    executable: ['check.sh'],
  };
}

const pluginEvents = (handler: object, event = 'Stop'): object => eventsWith(CLAUDE, event, { hooks: [handler] });
const pluginWith = (handler: object, event?: string): ExampleTree => inPlugin({ hooks: pluginEvents(handler, event) });
const PLUGIN = {
  tool,
  args: ['--plugin-dir', '.'],
  right: pluginWith(running('"${CLAUDE_PLUGIN_ROOT}/check.sh"')),
  watch,
} as const;

const agent = (item: object): ExampleTree => ({
  files: {
    '.claude/agents/reviewer.md': `---\nname: reviewer\ndescription: Reviews\nhooks: ${JSON.stringify({ PreToolUse: [item] })}\n---\n\nReview it.\n`,
  },
});

export const scenarios: Scenario[] = [
  {
    rule: 'hooks/invalid-handler',
    tool,
    variant: 'a guard',
    wrong: before({ ...MARK, timeout: 0 }),
    right,
    calls,
    watch,
    cost: 'file-dropped',
  },
  {
    ...PLUGIN,
    rule: 'hooks/invalid-handler',
    variant: 'a guard in a plugin',
    wrong: pluginWith({ type: 'command' }, 'PreToolUse'),
    watch: { file: skillListed('kit:ship') },
    cost: 'file-dropped',
  },
  {
    rule: 'hooks/invalid-structure',
    tool,
    variant: 'a guard in an agent',
    wrong: agent(MARK),
    right: agent({ hooks: [MARK] }),
    watch: { file: agentListed('reviewer') },
    cost: 'file-dropped',
  },
  { ...PLUGIN, rule: 'hooks/missing-wrapper', wrong: inPlugin(pluginEvents(MARK)), cost: 'file-dropped' },
  {
    rule: 'hooks/unknown-event',
    tool,
    wrong: withHandler(CLAUDE, MARK, 'Stopped'),
    right: withHandler(CLAUDE, MARK),
    watch,
    cost: 'entry-dropped',
    versions: { '2.1.30': 'file-dropped', '2.1.112': 'entry-dropped' },
  },
  {
    ...PLUGIN,
    rule: 'hooks/unknown-event',
    variant: 'in a plugin',
    wrong: pluginWith(MARK, 'Stopped'),
    cost: 'entry-dropped',
    versions: { '2.1.112': 'file-dropped' },
  },
  {
    ...PLUGIN,
    rule: 'hooks/unexpanded-variable',
    wrong: pluginWith(running("'${CLAUDE_PLUGIN_ROOT}/check.sh'")),
    cost: 'entry-dropped',
    versions: { '2.1.112': 'none' },
  },
  {
    ...PLUGIN,
    rule: 'hooks/unavailable-variable',
    variant: "a plugin's option",
    wrong: pluginWith(running('mark hook; : "${user_config.target}"')),
    cost: 'entry-dropped',
  },
  {
    rule: 'hooks/dead-matcher',
    tool,
    variant: 'a list with commas',
    wrong: before(MARK, 'Edit, Write'),
    right,
    calls,
    watch,
    cost: 'none',
    versions: { '2.1.112': 'entry-dropped' },
  },
  {
    rule: 'hooks/dead-condition',
    tool,
    wrong: before({ ...MARK, if: 'Edit(*.md)' }),
    right: before({ ...MARK, if: 'Write(*.md)' }),
    calls,
    watch,
    cost: 'entry-dropped',
    versions: { '2.1.30': 'none' },
  },
  {
    rule: 'hooks/unknown-field',
    tool,
    variant: "'if' on the group",
    wrong: withItem(CLAUDE, { if: 'Bash', hooks: [MARK] }, 'PreToolUse'),
    right: before({ ...MARK, if: 'Bash' }, ''),
    calls,
    watch: { value: not(hookFires('hook')), file: watch.file },
    cost: 'value-ignored',
  },
  {
    rule: 'hooks/unknown-input',
    tool,
    wrong: before(reading('.file_path')),
    right: before(reading('.tool_input.file_path')),
    calls,
    watch,
    cost: 'entry-dropped',
  },
  {
    rule: 'hooks/ignored-once',
    tool,
    wrong: before({ ...MARK, once: true }),
    right: before(running('mkdir ran && mark hook')),
    calls: [...calls, ...calls],
    watch: {
      value: watching('the hook runs once', ({ hooks }) => hooks.filter((name) => name === 'hook').length === 1),
    },
    cost: 'value-ignored',
  },
  {
    rule: 'hooks/never-blocks',
    tool,
    variant: 'in the background',
    wrong: before(running('echo Blocked >&2; exit 2', { async: true })),
    right: before(running('echo Blocked >&2; exit 2')),
    calls,
    watch: { entry: callIs('hook-blocked'), file: watch.file },
    cost: 'entry-dropped',
  },
];
