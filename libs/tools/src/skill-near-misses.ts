import type { KindId, ToolFile } from '@agentlint/harness';
import { insideSkill, intendedExists, isIndexPage, manifestPicksSkills } from '@agentlint/harness/layout/excuses';
import { fileName, OUT_OF_GROUP, type NearMiss } from '@agentlint/harness/layout/near-misses';

const MISNAMES = '{skill.md,Skill.md,SKILL.MD,SKILLS.md,skills.md,SKILL.mdc}';
const SKILLS_FOLDER = /^(.+)\/(\*\*?)\/SKILL\.md$/;

/** The kind of the near misses inside each tool's plugins. */
export const MISPLACED_IN_SCOPE: Readonly<Record<string, KindId>> = {
  plugin: 'misplaced-plugin-component',
  'codex-plugin': 'misplaced-codex-plugin-component',
  'cursor-plugin': 'misplaced-cursor-plugin-component',
  'gemini-extension': 'misplaced-extension-component',
};

/** The near misses that follow from where a kind's skills lie. */
export function skillNearMisses({ role, patterns, scope, spares = [] }: ToolFile): NearMiss[] {
  const kind = scope ? MISPLACED_IN_SCOPE[scope] : 'misplaced-component';
  if (role !== 'skill' || !kind) return [];
  return patterns.flatMap((pattern) => {
    const [, folder, depth] = SKILLS_FOLDER.exec(pattern) ?? [];
    if (!folder) return [];
    const misses: NearMiss[] = [];
    const add = (slip: NearMiss['slip'], path: string, move: NearMiss['move'], rest?: Partial<NearMiss>): void => {
      misses.push({ kind, slip, patterns: [path], move, unless: [intendedExists], ...rest });
    };
    add('name', `${folder}/*/${MISNAMES}`, fileName('SKILL.md'));
    if (!spares.includes('single-file')) {
      add('place', `${folder}/*.md`, [/\.md$/, '/SKILL.md'], { unless: [intendedExists, isIndexPage] });
    }
    if (!spares.includes('singular-folder') && folder.endsWith('/skills')) {
      add('place', `${folder.slice(0, -1)}/*/SKILL.md`, [/\/skill\//, '/skills/']);
    }
    // A single star: the tool does not search grouping folders.
    if (depth === '*') {
      const unless = [insideSkill, intendedExists, ...(scope ? [manifestPicksSkills] : [])];
      add('depth', `${folder}/*/*/**/SKILL.md`, OUT_OF_GROUP, { unless });
      if (!scope) add('name', `${folder}/*/*.md`, fileName('SKILL.md'), { kind: 'misnamed-skill' });
    }
    return misses;
  });
}
