import { byVersion, current, fact, type Consequence } from '@agentlint/harness';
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
} from '@agentlint/harness/shape';
import type { FrontmatterDialect } from '@agentlint/syntax';
import { claudeDocs } from './sources';
import {
  foreignKeys,
  POSITIVE_INTEGER,
  type Component,
  type Constraint,
  type IneffectiveKey,
} from '@agentlint/harness/markdown/component';

const [MEMORY, AGENTS, SKILLS] = [claudeDocs('memory'), claudeDocs('sub-agents'), claudeDocs('skills')];
const STYLES = claudeDocs('output-styles');
const PLUGINS = claudeDocs('plugins-reference');

const PARSER = byVersion<FrontmatterDialect>(
  SKILLS,
  { value: 'claude-2.1.30', until: '2.1.30' },
  { value: 'claude-2.1.112', since: '2.1.112', until: '2.1.112' },
  { value: 'claude', since: '2.1.358' },
);

export const frontmatterIn = (version: string): FrontmatterDialect => current(PARSER, version);

const MODEL_ALIASES = words('sonnet opus haiku fable best opusplan sonnet[1m] opus[1m] fable[1m] default inherit');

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
  source: MEMORY,
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped', does: 'always loads the rule, whatever its paths' }, MEMORY),
  },
  parserKnown: true,
  modelAliases: MODEL_ALIASES,
  keys: { paths: STRING_OR_STRINGS },
  foreign: {
    ...foreignKeys('globs glob applyTo fileMatchPattern', { meant: 'paths', effect: 'the rule always loads' }),
    ...foreignKeys('alwaysApply trigger inclusion', {
      effect: "only 'paths' decides when the rule loads",
      harmlessAs: true,
    }),
  },
};

export const CLAUDE_AGENT: Component = {
  noun: 'agent',
  source: AGENTS,
  onFault: {
    'unreadable-header': fact({ cost: 'entry-dropped' }, AGENTS),
    'invalid-header-value': fact({ cost: 'entry-dropped', does: 'fails to load the agent' }, AGENTS),
    'duplicate-name': fact({ cost: 'entry-dropped', does: 'loads only one of them' }, AGENTS),
    'refused-name': byVersion<Consequence | undefined>(
      AGENTS,
      { value: undefined, until: '2.1.112' },
      { value: { cost: 'entry-dropped' }, since: '2.1.358' },
    ),
  },
  refusedNames: { pattern: /:|^-/, why: "holds ':' or starts with '-'" },
  expects: ['name', 'description'],
  parserKnown: true,
  modelAliases: MODEL_ALIASES,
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
    ...foreignKeys('allowed-tools allowedTools allowed_tools', {
      meant: 'tools',
      effect: 'the agent gets every tool',
      sameToolNames: true,
    }),
    ...foreignKeys('maxSteps steps', { meant: 'maxTurns', effect: 'the agent has no such limit' }),
  },
};

const NOT_IN_PLUGINS: IneffectiveKey = {
  why: "Claude Code ignores it in a plugin's agent",
  help: "Remove it. Declare hooks and MCP servers in the plugin's own files, or move the agent to .claude/agents.",
};

export const PLUGIN_AGENT: Component = {
  ...CLAUDE_AGENT,
  refusedNames: undefined,
  onFault: {
    'unreadable-header': fact(
      { cost: 'fields-dropped', does: 'loads the agent with no description and every tool' },
      PLUGINS,
    ),
    'no-name': fact({ cost: 'value-ignored', does: 'calls it after its file' }, PLUGINS),
    'no-description': fact({ cost: 'value-ignored', does: 'cannot tell when to use it' }, PLUGINS),
    'duplicate-name': fact({ cost: 'entry-dropped', does: 'loads only one of them' }, AGENTS),
  },
  ineffective: {
    hooks: NOT_IN_PLUGINS,
    // A name only refers to a server of the session, which the agent has anyway.
    mcpServers: {
      ...NOT_IN_PLUGINS,
      isHarmless: (value) => value.type === 'list' && value.items.every(({ type }) => type === 'string'),
    },
    permissionMode: NOT_IN_PLUGINS,
  },
};

const NEEDS_FORK: IneffectiveKey = {
  why: "Claude Code reads it only together with 'context: fork'",
  help: "Add 'context: fork', or remove the key.",
  unless: ['context', 'fork'],
};

export const PLUGIN_SKILL: Component = {
  noun: 'skill',
  source: SKILLS,
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped' }, SKILLS),
  },
  listing: { characters: 1536, followedBy: 'when_to_use' },
  expects: ['name', 'description'],
  parserKnown: true,
  modelAliases: MODEL_ALIASES,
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

export const CLAUDE_SKILL: Component = { ...PLUGIN_SKILL, isNamedByFolder: true };

export const CLAUDE_COMMAND: Component = {
  ...PLUGIN_SKILL,
  noun: 'command',
  onFault: {
    ...PLUGIN_SKILL.onFault,
    'no-description': fact({ cost: 'value-ignored', does: 'lists it by the start of its text' }, SKILLS),
  },
  expects: ['description'],
  foreign: { ...PLUGIN_SKILL.foreign, ...foreignKeys('globs applyTo', { effect: 'it is not tied to those files' }) },
  // Anthropic's own commands use this key.
  keys: { ...PLUGIN_SKILL.keys, 'hide-from-slash-command-tool': ANY },
  ineffective: {
    ...PLUGIN_SKILL.ineffective,
    paths: { why: 'Claude Code ignores it in a command', help: 'Make the command a skill, or remove the key.' },
  },
};

export const PLUGIN_OUTPUT_STYLE: Component = {
  noun: 'output style',
  source: STYLES,
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped' }, STYLES),
  },
  parserKnown: true,
  modelAliases: MODEL_ALIASES,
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
