import type { ExampleTree } from '@agentlint/engine';

/** A workspace of one Markdown file with this frontmatter. */
export const withHeader = (path: string, header: string, others: ExampleTree['files'] = {}): ExampleTree => ({
  files: { [path]: `---\n${header}\n---\n\nKeep changes small.\n`, ...others },
});

export const AGENT = '.claude/agents/reviewer.md';
export const AGENT_HEADER = 'name: reviewer\ndescription: Reviews a change';
export const COMMAND = '.claude/commands/ship.md';
export const SKILL = '.claude/skills/ship/SKILL.md';
export const SKILL_HEADER = 'name: ship\ndescription: Ships a release';

/** A sound Claude Code agent with further lines of frontmatter. */
export const agentWith = (lines: string): ExampleTree => withHeader(AGENT, `${AGENT_HEADER}\n${lines}`);
export const skillWith = (lines: string, path = SKILL): ExampleTree => withHeader(path, `${SKILL_HEADER}\n${lines}`);

export const RULE = '.cursor/rules/style.mdc';
export const ruleWith = (header: string): ExampleTree => withHeader(RULE, header);
