import { fact } from '@agentlint/harness';
import { foreignKeys, type Component } from '@agentlint/harness/markdown/component';
import { ANY, oneOf, STRING, STRING_OR_STRINGS } from '@agentlint/harness/shape';
import { WINDSURF_RULES, WINDSURF_WORKFLOWS } from './sources';

export const WINDSURF_RULE: Component = {
  noun: 'rule',
  source: WINDSURF_RULES,
  onFault: {
    'unreadable-header': fact(
      { cost: 'fields-dropped', unconfirmed: true, does: "may not see the rule's trigger" },
      WINDSURF_RULES,
    ),
  },
  activation: { by: 'mode', key: 'trigger', needs: { glob: ['globs'], model_decision: ['description'] } },
  parserKnown: false,
  keys: { trigger: oneOf('always_on glob model_decision manual'), globs: STRING_OR_STRINGS, description: STRING },
  foreign: {
    ...foreignKeys('paths applyTo fileMatchPattern', {
      meant: 'globs',
      effect: 'the rule is not attached to those files',
    }),
    ...foreignKeys('alwaysApply inclusion', { meant: 'trigger', effect: 'it does not decide when the rule applies' }),
  },
};

export const WINDSURF_WORKFLOW: Component = {
  noun: 'command',
  source: WINDSURF_WORKFLOWS,
  parserKnown: false,
  keys: { description: STRING, auto_execution_mode: ANY },
  otherKeys: 'open',
};
