import { fact } from '@agentlint/harness';
import type { Component } from '@agentlint/harness/markdown/component';
import { each, STRING } from '@agentlint/harness/shape';
import { portableSkill, SKIPS } from '../agent-skills';
import { rooCode } from './sources';

const SKIPPED = fact(SKIPS, rooCode('services/skills/SkillsManager.ts'));
const COMMANDS = rooCode('services/command/commands.ts');

export const ROO_SKILL: Component = portableSkill({
  'no-name': SKIPPED,
  'no-description': SKIPPED,
  'name-characters': SKIPPED,
  'name-style': SKIPPED,
  'name-length': SKIPPED,
  'name-mismatch': SKIPPED,
  'long-description': SKIPPED,
});

export const ROO_COMMAND: Component = {
  noun: 'command',
  source: COMMANDS,
  parserKnown: true,
  onFault: { 'unreadable-header': fact({ cost: 'fields-dropped' }, COMMANDS) },
  keys: each('description argument-hint mode', STRING),
};
