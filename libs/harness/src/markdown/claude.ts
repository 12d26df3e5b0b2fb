import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  NUMBER,
  oneOf,
  STRING,
  STRING_OR_STRINGS,
  words,
  type Shape,
} from '../shape';
import { claudeDocs } from '../sources';
import { foreignKeys, POSITIVE_INTEGER, type Component, type Constraint, type IneffectiveKey } from './component';

export const CLAUDE_INSTRUCTIONS_LIMIT = 4 * 1024 * 1024;
/** In characters. The file still loads whole. */
export const CLAUDE_SLOW_INSTRUCTIONS = 40_000;
export const CLAUDE_MODEL_ALIASES = words(
  'sonnet opus haiku fable best opusplan sonnet[1m] opus[1m] fable[1m] default inherit',
);

const FLAG = either(BOOLEAN, oneOf('true false'));
/** Skills also take yes, no, on, off, 1 and 0, in any letter case. */
const LOOSE_FLAG: Shape = either(BOOLEAN, STRING, NUMBER);
const LOOSE_FLAG_VALUE: Constraint = {
  expected: 'true or false',
  accepts: (node) => 'value' in node && /^(?:true|false|yes|no|on|off|1|0)$/i.test(String(node.value)),
};
const EFFORT = either(oneOf('low medium high xhigh max'), NUMBER);
const LABEL = either(STRING, NUMBER);

export const CLAUDE_RULE: Component = {
  noun: 'rule',
  source: claudeDocs('memory'),
  unread: 'always loads the rule, whatever its paths',
  parserKnown: true,
  keys: { paths: STRING_OR_STRINGS },
  foreign: {
    ...foreignKeys('globs glob applyTo fileMatchPattern', { meant: 'paths', effect: 'the rule always loads' }),
    ...foreignKeys('alwaysApply trigger inclusion', { effect: "only 'paths' decides when the rule loads" }),
  },
};

export const CLAUDE_AGENT: Component = {
  noun: 'agent',
  source: claudeDocs('sub-agents'),
  unread: 'does not load the agent',
  expects: ['name', 'description'],
  parserKnown: true,
  keys: {
    ...each('name description model initialPrompt', STRING),
    ...each('tools disallowedTools skills', STRING_OR_STRINGS),
    ...each('background omitClaudeMd', FLAG),
    ...each('hooks mcpServers autoCompactWindow observer observerMessage criticalSystemReminder_EXPERIMENTAL', ANY),
    permissionMode: oneOf('default manual acceptEdits auto dontAsk bypassPermissions plan'),
    effort: EFFORT,
    maxTurns: either(NUMBER, STRING),
    memory: oneOf('user project local'),
    isolation: oneOf('worktree'),
    color: oneOf('red blue green yellow purple orange pink cyan'),
  },
  validates: ['name', 'description'],
  constraints: { maxTurns: POSITIVE_INTEGER },
  foreign: {
    ...foreignKeys('allowed-tools allowedTools allowed_tools', { meant: 'tools', effect: 'the agent gets every tool' }),
    ...foreignKeys('maxSteps steps', { meant: 'maxTurns', effect: 'the agent has no such limit' }),
  },
};

const NOT_IN_PLUGINS: IneffectiveKey = {
  why: "Claude Code ignores it in a plugin's agent",
  help: "Remove it. Declare hooks and MCP servers in the plugin's own files, or move the agent to .claude/agents.",
};

export const PLUGIN_AGENT: Component = {
  ...CLAUDE_AGENT,
  validates: undefined,
  unread: 'loads the agent with no description and every tool',
  ineffective: { hooks: NOT_IN_PLUGINS, mcpServers: NOT_IN_PLUGINS, permissionMode: NOT_IN_PLUGINS },
};

const NEEDS_FORK: IneffectiveKey = {
  why: "Claude Code reads it only together with 'context: fork'",
  help: "Add 'context: fork', or remove the key.",
  unless: ['context', 'fork'],
};

export const CLAUDE_SKILL: Component = {
  noun: 'skill',
  source: claudeDocs('skills'),
  unread: 'loads the skill with none of its fields set',
  expects: ['name', 'description'],
  parserKnown: true,
  keys: {
    name: LABEL,
    ...each('description when_to_use model agent', STRING),
    ...each('arguments allowed-tools disallowed-tools disallowedTools paths', STRING_OR_STRINGS),
    ...each('disable-model-invocation user-invocable background', LOOSE_FLAG),
    ...each('hooks metadata license compatibility display-name default-enabled fallback', ANY),
    // The documented `[file]` is a YAML list.
    'argument-hint': either(LABEL, listOf(ANY)),
    effort: EFFORT,
    context: oneOf('fork inline'),
    shell: oneOf('bash powershell'),
  },
  constraints: {
    'disable-model-invocation': LOOSE_FLAG_VALUE,
    'user-invocable': LOOSE_FLAG_VALUE,
    background: LOOSE_FLAG_VALUE,
  },
  foreign: {
    ...foreignKeys('tools allowed_tools allowedTools', {
      meant: 'allowed-tools',
      effect: 'it neither grants nor limits any tool',
    }),
    ...foreignKeys('globs applyTo', { meant: 'paths', effect: 'it is offered for every file' }),
  },
  ineffective: { agent: NEEDS_FORK, background: NEEDS_FORK },
};

export const CLAUDE_COMMAND: Component = {
  ...CLAUDE_SKILL,
  noun: 'command',
  unread: 'loads the command with none of its fields set',
  expects: ['description'],
  foreign: { ...CLAUDE_SKILL.foreign, ...foreignKeys('globs applyTo', { effect: 'it is not tied to those files' }) },
  // Anthropic's own commands use this key.
  keys: { ...CLAUDE_SKILL.keys, 'hide-from-slash-command-tool': ANY },
  ineffective: {
    ...CLAUDE_SKILL.ineffective,
    paths: { why: 'Claude Code ignores it in a command', help: 'Make the command a skill, or remove the key.' },
  },
};

export const PLUGIN_OUTPUT_STYLE: Component = {
  noun: 'output style',
  source: claudeDocs('output-styles'),
  unread: 'loads the output style with none of its fields set',
  parserKnown: true,
  keys: { name: LABEL, description: STRING, ...each('keep-coding-instructions force-for-plugin', FLAG) },
};

export const CLAUDE_OUTPUT_STYLE: Component = {
  ...PLUGIN_OUTPUT_STYLE,
  ineffective: {
    'force-for-plugin': {
      why: "Claude Code reads it only in a plugin's output style",
      help: "Remove it, and choose the style with 'outputStyle' in the settings.",
    },
  },
};
