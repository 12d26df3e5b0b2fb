import { ANY, BOOLEAN, each, either, listOf, object, oneOf, STRING, STRING_OR_STRINGS, STRINGS } from '../shape';
import { vscodeDocs } from '../sources';
import { foreignKeys, type Component } from './component';

export const COPILOT_AGENT_BODY_LIMIT = 30_000;

const EXCLUDED_AGENT = oneOf('code-review cloud-agent coding-agent');
const HINT = either(STRING, listOf(ANY));

export const COPILOT_RULE: Component = {
  noun: 'rule',
  source: vscodeDocs('agent-customization/custom-instructions.md'),
  unread: 'may never attach the instructions',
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
  source: vscodeDocs('agent-customization/custom-agents.md'),
  unread: "may ignore the agent's fields",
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
  source: vscodeDocs('agent-customization/prompt-files.md'),
  unread: "may ignore the prompt's fields",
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
