import { fact } from '@agentlint/harness';
import { foreignKeys, POSITIVE_INTEGER, type Component } from '@agentlint/harness/markdown/component';
import { ANY, each, NUMBER, STRING, STRING_OR_STRINGS } from '@agentlint/harness/shape';
import { CLINE_AGENTS, CLINE_RULES } from './sources';

export const CLINE_RULE: Component = {
  noun: 'rule',
  source: CLINE_RULES,
  onFault: {
    'unreadable-header': fact(
      { cost: 'fields-dropped', unconfirmed: true, does: "may not see the rule's paths" },
      CLINE_RULES,
    ),
  },
  activation: { by: 'patterns', key: 'paths' },
  parserKnown: false,
  keys: { paths: STRING_OR_STRINGS },
  foreign: foreignKeys('globs applyTo fileMatchPattern', {
    meant: 'paths',
    effect: 'the rule is likely always active',
  }),
};

const SKIPPED = fact({ cost: 'entry-dropped' } as const, CLINE_AGENTS);

export const CLINE_AGENT: Component = {
  noun: 'agent',
  source: CLINE_AGENTS,
  onFault: {
    'unreadable-header': SKIPPED,
    'invalid-header-value': SKIPPED,
    'duplicate-name': fact({ cost: 'entry-dropped', does: 'loads only one of them' }, CLINE_AGENTS),
  },
  expects: ['name', 'description'],
  parserKnown: true,
  keys: {
    ...each('name description providerId modelId', STRING),
    ...each('tools skills', STRING_OR_STRINGS),
    maxIterations: NUMBER,
    plugins: ANY,
  },
  constraints: { maxIterations: POSITIVE_INTEGER },
  foreign: {
    model: { meant: 'modelId', effect: 'the agent runs on the default model' },
    ...foreignKeys('allowed-tools allowedTools', { meant: 'tools', effect: 'it does not limit the agent' }),
    ...foreignKeys('maxTurns max_turns steps', { meant: 'maxIterations', effect: 'the agent has no such limit' }),
  },
};
