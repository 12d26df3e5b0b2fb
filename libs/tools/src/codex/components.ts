import { fact } from '@agentlint/harness';
import type { Component } from '@agentlint/harness/markdown/component';
import { portableSkill, SKIPS } from '../agent-skills';
import { codexDocs } from './sources';

const SKILLS = codexDocs('skills');

export const CODEX_SKILL: Component = portableSkill({
  'no-description': fact(SKIPS, SKILLS),
  'name-length': fact(SKIPS, SKILLS),
});
