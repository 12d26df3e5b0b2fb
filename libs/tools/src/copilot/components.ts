import { fact } from '@agentlint/harness';
import {
  ANY,
  BOOLEAN,
  each,
  either,
  listOf,
  object,
  oneOf,
  STRING,
  STRING_OR_STRINGS,
  STRINGS,
} from '@agentlint/harness/shape';
import { documentedSkill, MAY_SKIP, SKIPS } from '../agent-skills';
import { vscodeDocs } from './sources';
import { foreignKeys, type Component } from '@agentlint/harness/markdown/component';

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
  activation: { by: 'patterns-or-description', key: 'applyTo' },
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

export const COPILOT_AGENT: Component = {
  noun: 'agent',
  source: AGENTS,
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped', unconfirmed: true }, AGENTS),
    'no-description': fact(
      { cost: 'entry-dropped', unconfirmed: true, does: 'on GitHub, which requires one, may not load it' },
      AGENTS,
    ),
  },
  needsNoDescription: ['target', 'vscode'],
  expects: ['description'],
  parserKnown: false,
  keys: {
    ...each('name description', STRING),
    ...each('tools model agents', STRING_OR_STRINGS),
    ...each('user-invocable disable-model-invocation infer', BOOLEAN),
    ...each('hooks mcp-servers metadata', ANY),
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

export const COPILOT_SKILL: Component = documentedSkill({
  'no-name': fact(MAY_SKIP, SKILLS),
  'no-description': fact(MAY_SKIP, SKILLS),
  'name-characters': fact(SKIPS, SKILLS),
  'name-style': fact(MAY_SKIP, SKILLS),
  'name-length': fact(MAY_SKIP, SKILLS),
  'name-mismatch': fact(MAY_SKIP, SKILLS),
  'long-description': fact(MAY_SKIP, SKILLS),
});
