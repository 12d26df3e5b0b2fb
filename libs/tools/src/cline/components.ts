import { fact } from '@agentlint/harness';
import { foreignKeys, type Component } from '@agentlint/harness/markdown/component';
import { STRING_OR_STRINGS } from '@agentlint/harness/shape';
import { CLINE_RULES } from './sources';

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
