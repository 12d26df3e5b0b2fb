import type { KindId, ToolFile } from '@agentlint/harness';
import { documentedSkill } from './agent-skills';

declare module '@agentlint/harness/tool' {
  interface CommonKinds {
    'loose-skill': true;
    'rule-source': true;
    'skill-source': true;
    'imported-markdown': true;
    'imported-text': true;
  }
}

/** Files that reach an agent by being installed, generated from or imported. No tool looks for them where they lie. */
export const INDIRECT_FILES: readonly ToolFile[] = [
  {
    id: 'loose-skill',
    role: 'skill',
    precedence: 'loose',
    syntax: 'markdown',
    // The most forgiving, since any tool may be the one that it is installed for.
    frontmatter: 'codex',
    patterns: ['SKILL.md'],
    component: { ...documentedSkill(), otherKeys: 'open' },
  },
  {
    id: 'rule-source',
    role: 'source',
    precedence: 'last',
    syntax: 'markdown',
    patterns: [
      '.agents/rules/**/*.{md,mdc}',
      '.rulesync/{rules,commands,subagents}/**/*.md',
      '.rulesync/*.md',
      '.ruler/*.md',
    ],
  },
  {
    id: 'skill-source',
    role: 'skill',
    syntax: 'markdown',
    frontmatter: 'codex',
    patterns: ['.rulesync/skills/*/SKILL.md'],
    // The generator has keys of its own.
    component: { ...documentedSkill(), otherKeys: 'open' },
  },
  { id: 'imported-markdown', role: 'imported', syntax: 'markdown', patterns: [] },
  { id: 'imported-text', role: 'imported', syntax: 'text', patterns: [] },
];

export function importedKindOf(path: string): KindId {
  return /\.(?:md[cx]?|markdown)$/i.test(path) ? 'imported-markdown' : 'imported-text';
}
