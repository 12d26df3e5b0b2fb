import { fact, type Consequence, type Faults } from '@agentlint/harness';
import type { Component } from '@agentlint/harness/markdown/component';
import { ANY, BOOLEAN, each, mapOf, STRING, STRING_OR_STRINGS } from '@agentlint/harness/shape';
import { AGENT_SKILLS_SPECIFICATION } from '@agentlint/harness/sources';
import { CLAUDE_SKILL } from './claude/components';

export const SKIPS: Consequence = { cost: 'entry-dropped', does: 'skips it' };
/** Only documented or reported. */
export const MAY_SKIP: Consequence = { cost: 'entry-dropped', unconfirmed: true, does: 'may skip it' };

/** Skills travel between tools, so no tool's key is unknown in another's folder. */
const PORTABLE_SKILL: Component = {
  noun: 'skill',
  source: AGENT_SKILLS_SPECIFICATION,
  parserKnown: true,
  expects: ['name', 'description'],
  keys: {
    ...Object.fromEntries(Object.keys(CLAUDE_SKILL.keys).map((key) => [key, ANY])),
    ...each('icon color globs alwaysApply', ANY),
    ...each('name description', STRING),
    ...each('allowed-tools paths', STRING_OR_STRINGS),
    'disable-model-invocation': BOOLEAN,
    metadata: mapOf(ANY),
  },
  constraints: {
    compatibility: {
      expected: 'a text of 1 to 500 characters',
      tolerated: { severity: 'info', effect: 'the skill breaks the Agent Skills format' },
      accepts: (node) => node.type === 'string' && node.value.length > 0 && node.value.length <= 500,
    },
  },
};

/** A skill in the Agent Skills format, for a tool whose parser is known. It tolerates the faults that are not given. */
export function portableSkill(onFault: Faults = {}): Component {
  const unread = fact<Consequence>({ ...SKIPS, does: 'skips the skill' }, AGENT_SKILLS_SPECIFICATION);
  return { ...PORTABLE_SKILL, onFault: { 'unreadable-header': unread, ...onFault } };
}

/** The same, for a tool of which only the documentation is known. */
export function documentedSkill(onFault: Faults = {}): Component {
  const unread = fact<Consequence>({ ...MAY_SKIP, does: 'may skip the skill' }, AGENT_SKILLS_SPECIFICATION);
  return { ...portableSkill({ 'unreadable-header': unread, ...onFault }), parserKnown: false };
}

/** The same skill, for a tool that skips it where one of these keys has another type. */
export function validating(skill: Component, keys: Component['keys'], does = 'skips the skill'): Component {
  const refused = fact<Consequence>({ ...SKIPS, does }, skill.source);
  return {
    ...skill,
    keys: { ...skill.keys, ...keys },
    validates: Object.keys(keys),
    onFault: { ...skill.onFault, 'invalid-header-value': refused },
  };
}
