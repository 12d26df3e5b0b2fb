import { fact, type Consequence } from '@agentlint/harness';
import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  object,
  OBJECT,
  oneOf,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
} from '@agentlint/harness/shape';
import { MAY_SKIP, portableSkill, SKIPS, validating } from '../agent-skills';
import { vscodeDocs } from './sources';
import { foreignKeys, type Component, type Constraint } from '@agentlint/harness/markdown/component';
import { entriesOf, entryOf } from '@agentlint/syntax';

const INSTRUCTIONS = vscodeDocs('agent-customization/custom-instructions.md');
const AGENTS = vscodeDocs('agent-customization/custom-agents.md');
const PROMPTS = vscodeDocs('agent-customization/prompt-files.md');

const EXCLUDED_AGENT = oneOf('code-review cloud-agent coding-agent');
const HINT = either(STRING, listOf(ANY));

export const COPILOT_RULE: Component = {
  noun: 'rule',
  source: INSTRUCTIONS,
  onFault: {
    'unreadable-header': fact(
      { cost: 'fields-dropped', unconfirmed: true, does: 'may never attach the instructions' },
      INSTRUCTIONS,
    ),
  },
  activation: {
    by: 'patterns-or-description',
    key: 'applyTo',
    otherwise: 'VS Code never attaches them on its own, while the Copilot CLI loads them at every start',
  },
  parserKnown: false,
  keys: {
    applyTo: STRING_OR_STRINGS,
    name: STRING,
    description: STRING,
    excludeAgent: either(EXCLUDED_AGENT, listOf(EXCLUDED_AGENT)),
  },
  foreign: foreignKeys('globs paths fileMatchPattern alwaysApply', {
    meant: 'applyTo',
    effect: 'the instructions are not attached by path',
  }),
};

/** Only the CLI is known to, so the message names it. */
export const REFUSED = fact<Consequence>({ cost: 'file-dropped', does: 'CLI does not load the agent' }, AGENTS);

const SERVERS: Constraint = {
  expected: "a map of servers that each have 'tools', and 'args' beside a 'command'",
  accepts: (node) =>
    entriesOf(node).every(
      // A server that is no map has a finding of its own.
      ({ value }) =>
        value.type !== 'map' || (entryOf(value, 'tools') && (entryOf(value, 'args') || !entryOf(value, 'command'))),
    ),
};

const READ_BY_CLI = {
  ...each('name description reasoning-effort', STRING),
  ...each('tools model', STRING_OR_STRINGS),
  ...each('user-invocable disable-model-invocation infer include-custom-instructions', BOOLEAN),
  ...each('hooks mcp-servers github', OBJECT),
  skills: STRINGS,
};

export const COPILOT_AGENT: Component = {
  noun: 'agent',
  source: AGENTS,
  onFault: { 'unreadable-header': REFUSED, 'invalid-header-value': REFUSED },
  needsNoDescription: ['target', 'vscode'],
  keepsBlank: ['string'],
  expects: ['description'],
  parserKnown: true,
  validates: Object.keys(READ_BY_CLI),
  constraints: { 'mcp-servers': SERVERS },
  keys: {
    ...READ_BY_CLI,
    agents: STRING_OR_STRINGS,
    metadata: ANY,
    'argument-hint': HINT,
    target: oneOf('vscode github-copilot'),
    handoffs: listOf(object({ ...each('label agent prompt model', STRING), send: BOOLEAN }, { others: ANY })),
  },
  foreign: foreignKeys('allowed-tools allowedTools', { meant: 'tools', effect: 'the agent gets every tool' }),
  ineffective: {
    infer: {
      why: 'it has been replaced',
      help: "Use 'user-invocable' and 'disable-model-invocation'.",
      severity: 'info',
    },
  },
};

export const COPILOT_PROMPT: Component = {
  noun: 'prompt',
  source: PROMPTS,
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped', unconfirmed: true }, PROMPTS),
  },
  parserKnown: false,
  keys: {
    ...each('description name agent mode', STRING),
    'argument-hint': HINT,
    model: STRING_OR_STRINGS,
    tools: either(STRING, STRINGS),
  },
  foreign: foreignKeys('allowed-tools allowedTools', {
    meant: 'tools',
    effect: 'the prompt runs with the default tools',
  }),
  ineffective: { mode: { why: 'it is no longer documented', help: "Use 'agent'.", severity: 'info' } },
};

const SKILLS = vscodeDocs('agent-customization/agent-skills.md');

const CLI_SKIPS = fact<Consequence>({ ...SKIPS, does: 'CLI skips the skill' }, SKILLS);
/** The CLI loads such a skill. */
const EDITOR_MAY_SKIP = fact<Consequence>({ ...MAY_SKIP, does: 'in VS Code may skip it' }, SKILLS);

export const COPILOT_SKILL: Component = {
  ...validating(
    portableSkill({
      'unreadable-header': CLI_SKIPS,
      'no-header': CLI_SKIPS,
      'refused-name': CLI_SKIPS,
      'name-length': CLI_SKIPS,
      'long-description': CLI_SKIPS,
      'no-name': EDITOR_MAY_SKIP,
      'no-description': EDITOR_MAY_SKIP,
      'name-characters': EDITOR_MAY_SKIP,
      'name-style': EDITOR_MAY_SKIP,
      'name-mismatch': EDITOR_MAY_SKIP,
    }),
    {
      ...each('name description argument-hint', STRING),
      ...each('user-invocable disable-model-invocation', BOOLEAN),
      'allowed-tools': STRING_OR_STRINGS,
    },
    'CLI skips the skill',
  ),
  refusedNames: {
    pattern: /^[^a-z\d]|[^\w .:-]/i,
    why: "starts with a sign, or holds more than ASCII letters, digits, spaces and '-_.:'",
  },
};
