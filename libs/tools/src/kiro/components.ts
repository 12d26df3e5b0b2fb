import { fact } from '@agentlint/harness';
import { foreignKeys, type Component } from '@agentlint/harness/markdown/component';
import { each, oneOf, STRING, STRING_OR_STRINGS } from '@agentlint/harness/shape';
import { KIRO_STEERING } from './sources';

export const KIRO_RULE: Component = {
  noun: 'rule',
  source: KIRO_STEERING,
  onFault: {
    'unreadable-header': fact(
      { cost: 'fields-dropped', unconfirmed: true, does: 'does not see the inclusion mode' },
      KIRO_STEERING,
    ),
  },
  activation: {
    by: 'mode',
    key: 'inclusion',
    needs: { fileMatch: ['fileMatchPattern'], auto: ['name', 'description'] },
  },
  parserKnown: false,
  keys: {
    inclusion: oneOf('always fileMatch auto manual'),
    fileMatchPattern: STRING_OR_STRINGS,
    ...each('name description', STRING),
  },
  foreign: {
    ...foreignKeys('globs paths applyTo', { meant: 'fileMatchPattern', effect: 'the file is not tied to those paths' }),
    ...foreignKeys('alwaysApply trigger', {
      meant: 'inclusion',
      effect: 'the file is always included',
      harmlessAs: true,
    }),
  },
};
