import { fact } from '@agentlint/harness';
import type { Component } from '@agentlint/harness/markdown/component';
import { ANY, object, type Shape } from '@agentlint/harness/shape';
import { portableSkill, SKIPS, validating } from '../agent-skills';
import { codexDocs } from './sources';

const SKILLS = codexDocs('skills');

/** Where Codex wants text in YAML, it takes any single value as written. */
export const YAML_TEXT: Shape = { string: true, number: true, boolean: true, null: true };

export const CODEX_SKILL: Component = validating(
  portableSkill({
    'no-description': fact(SKIPS, SKILLS),
    'name-length': fact(SKIPS, SKILLS),
    'duplicate-name': fact({ cost: 'value-ignored', does: 'offers both under one name' }, SKILLS),
  }),
  {
    name: YAML_TEXT,
    description: { ...YAML_TEXT, null: undefined },
    metadata: { ...object({ 'short-description': YAML_TEXT }, { others: ANY }), null: true },
  },
);
