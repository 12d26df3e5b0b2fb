import type { SourceFile } from '@agentlint/engine';
import type { CommonFiles } from '@agentlint/harness';
import { nearMissPatterns } from '@agentlint/harness/layout/near-misses';
import { projectScope } from '@agentlint/harness/layout/project-scope';
import { PORTABLE_SKILL } from '@agentlint/harness/markdown/skills';
import { stringAt } from '@agentlint/syntax';

declare module '@agentlint/harness/tool' {
  interface CommonKinds {
    'agents-md': true;
    'misplaced-config': true;
    'agent-skill': true;
    'misplaced-component': true;
    'misnamed-skill': true;
    'misplaced-plugin-component': true;
    'misnamed-instructions': true;
  }
}

/** Sets a skill under another file name apart from a skill's support files. */
function hasSkillHeader(file: SourceFile): boolean {
  const header = file.text.startsWith('---') ? file.frontmatterAs('claude').data : undefined;
  return ['name', 'description'].every((key) => stringAt(header, key));
}

/** The files that several tools read, and those that are found only because none does. */
export const COMMON_FILES: CommonFiles = {
  files: [
    {
      id: 'agents-md',
      role: 'instructions',
      imports: 'by-reader',
      precedence: 'by-name',
      syntax: 'markdown',
      patterns: ['.claude/AGENTS.md', 'AGENTS.md', 'AGENTS.override.md'],
      personal: ['AGENTS.override.md'],
    },
    {
      id: 'misplaced-config',
      role: 'near-miss',
      precedence: 'misplaced',
      syntax: 'text',
      mistaken: true,
      patterns: nearMissPatterns('misplaced-config'),
    },
    {
      id: 'agent-skill',
      role: 'skill',
      syntax: 'markdown',
      frontmatter: 'codex',
      patterns: ['.agents/skills/**/SKILL.md'],
      component: PORTABLE_SKILL,
    },
    {
      id: 'misplaced-component',
      role: 'near-miss',
      precedence: 'last',
      syntax: 'text',
      mistaken: true,
      patterns: nearMissPatterns('misplaced-component'),
    },
    {
      id: 'misnamed-skill',
      role: 'near-miss',
      precedence: 'last',
      syntax: 'text',
      mistaken: true,
      patterns: nearMissPatterns('misnamed-skill'),
      accepts: hasSkillHeader,
    },
    {
      id: 'misplaced-plugin-component',
      role: 'near-miss',
      precedence: 'last',
      scope: 'plugin',
      syntax: 'text',
      mistaken: true,
      patterns: nearMissPatterns('misplaced-plugin-component'),
    },
    {
      id: 'misnamed-instructions',
      role: 'near-miss',
      precedence: 'last',
      scope: 'project',
      syntax: 'text',
      mistaken: true,
      patterns: nearMissPatterns('misnamed-instructions'),
    },
  ],
  scopes: [projectScope],
};
