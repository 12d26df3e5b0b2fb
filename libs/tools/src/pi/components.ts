import { fact } from '@agentlint/harness';
import type { Component } from '@agentlint/harness/markdown/component';
import { ANY, either, listOf, STRING } from '@agentlint/harness/shape';
import { portableSkill, SKIPS, validating } from '../agent-skills';
import { piPackage } from './sources';

export const PI_PROMPT: Component = {
  noun: 'prompt',
  source: piPackage('docs/prompt-templates.md'),
  onFault: {
    'unreadable-header': fact({ cost: 'entry-dropped' }, piPackage('docs/prompt-templates.md')),
  },
  parserKnown: true,
  keys: { description: STRING, 'argument-hint': either(STRING, listOf(ANY)) },
  // Extensions read keys of their own.
  otherKeys: 'open',
};

const SKILLS = piPackage('docs/skills.md');

export const PI_SKILL: Component = {
  ...validating(portableSkill({ 'no-description': fact(SKIPS, SKILLS) }), { description: STRING }),
  ineffective: {
    'allowed-tools': {
      why: 'Pi does not read it',
      help: 'Keep it only for other tools that share the skill.',
      severity: 'info',
    },
  },
};
