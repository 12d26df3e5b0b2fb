import type { SourceFile } from '@agentlint/engine';
import type { CommonFiles, KindId, Tool, ToolFile } from '@agentlint/harness';
import type { ToolNearMiss } from '@agentlint/harness/layout/near-misses';
import { projectScope } from '@agentlint/harness/layout/project-scope';
import { stringAt } from '@agentlint/syntax';
import { portableSkill } from './agent-skills';
import { COMMON_NEAR_MISSES } from './common-near-misses';
import { INDIRECT_FILES } from './indirect-files';
import { MISPLACED_IN_SCOPE, skillNearMisses } from './skill-near-misses';

declare module '@agentlint/harness/tool' {
  interface CommonKinds {
    'agents-md': true;
    'misplaced-config': true;
    'agent-skill': true;
    'misplaced-component': true;
    'misnamed-skill': true;
    'misplaced-plugin-component': true;
    'misplaced-codex-plugin-component': true;
    'misplaced-cursor-plugin-component': true;
    'misplaced-extension-component': true;
    'misnamed-instructions': true;
  }
}

/** Sets a skill under another file name apart from a skill's support files. */
function hasSkillHeader(file: SourceFile): boolean {
  const header = file.text.startsWith('---') ? file.frontmatterAs('claude').data : undefined;
  return ['name', 'description'].every((key) => stringAt(header, key));
}

const AGENTS_MD: ToolFile = {
  id: 'agents-md',
  role: 'instructions',
  imports: 'by-reader',
  precedence: 'by-name',
  syntax: 'markdown',
  patterns: ['.claude/AGENTS.md', 'AGENTS.md', 'AGENTS.override.md'],
  personal: ['AGENTS.override.md'],
  prose: { whenEmpty: 'error' },
};

const SHARED_SKILL: ToolFile = {
  id: 'agent-skill',
  role: 'skill',
  scoping: { key: 'paths' },
  syntax: 'markdown',
  frontmatter: 'codex',
  patterns: ['.agents/skills/**/SKILL.md'],
  component: portableSkill(),
};

/** A tool's own rows come before those derived for it, and so can overrule them. */
function nearMissesOf(tools: readonly Tool[]): ToolNearMiss[] {
  const owned = tools.flatMap((tool) =>
    [...(tool.nearMisses ?? []), ...tool.files.flatMap(skillNearMisses)].map((miss) => ({ ...miss, tool })),
  );
  return [...owned, ...COMMON_NEAR_MISSES, ...skillNearMisses(SHARED_SKILL)];
}

/** The files that several tools read, and those that are found only because none does. */
export function commonFiles(tools: readonly Tool[]): CommonFiles {
  const nearMisses = nearMissesOf(tools);
  const nearMissPatterns = (id: KindId): string[] => [
    ...new Set(nearMisses.flatMap(({ kind, patterns }) => (kind === id ? patterns : []))),
  ];
  return {
    files: [
      AGENTS_MD,
      {
        id: 'misplaced-config',
        role: 'near-miss',
        precedence: 'misplaced',
        syntax: 'text',
        mistaken: true,
        patterns: nearMissPatterns('misplaced-config'),
      },
      SHARED_SKILL,
      {
        id: 'misplaced-component',
        role: 'near-miss',
        proseIn: 'text',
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
      ...Object.entries(MISPLACED_IN_SCOPE).map(([scope, id]): ToolFile => ({
        id,
        role: 'near-miss',
        precedence: 'last',
        scope,
        syntax: 'text',
        mistaken: true,
        patterns: nearMissPatterns(id),
      })),
      {
        id: 'misnamed-instructions',
        role: 'near-miss',
        precedence: 'last',
        scope: 'project',
        syntax: 'text',
        mistaken: true,
        patterns: nearMissPatterns('misnamed-instructions'),
      },
      ...INDIRECT_FILES,
    ],
    scopes: [projectScope('misnamed-instructions', nearMissPatterns('misnamed-instructions'))],
    nearMisses,
    conventionFolders: ['.agents'],
  };
}
