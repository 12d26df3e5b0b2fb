import { fact } from '@agentlint/harness';
import { ANY, each } from '@agentlint/harness/shape';
import { documentedSkill, MAY_SKIP, SKIPS } from '../agent-skills';
import { cursorDocs } from './sources';
import { foreignKeys, type Component } from '@agentlint/harness/markdown/component';

export const CURSOR_RULE: Component = {
  noun: 'rule',
  source: cursorDocs('rules'),
  onFault: {
    'unreadable-header': fact({ cost: 'entry-dropped', does: 'drops the rule' }, cursorDocs('rules')),
  },
  parserKnown: true,
  // The header is not YAML, so the cursor rules judge the values.
  keys: each('description globs alwaysApply metadata', ANY),
  foreign: foreignKeys('paths applyTo fileMatchPattern', {
    meant: 'globs',
    effect: 'the rule is not attached to those files',
  }),
};

export const CURSOR_AGENT: Component = {
  noun: 'agent',
  source: cursorDocs('subagents'),
  onFault: {
    'unreadable-header': fact({ cost: 'fields-dropped', unconfirmed: true }, cursorDocs('subagents')),
  },
  parserKnown: false,
  keys: each('name description model', ANY),
  otherKeys: 'open',
};

const SKILLS = cursorDocs('skills');

export const CURSOR_SKILL: Component = {
  ...documentedSkill({
    'no-name': fact(MAY_SKIP, SKILLS),
    'no-description': fact(SKIPS, SKILLS),
    'name-mismatch': fact(MAY_SKIP, SKILLS),
  }),
  // Only a person starts such a skill.
  needsNoDescription: ['disable-model-invocation', true],
};
