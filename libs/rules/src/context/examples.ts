import type { ExampleTree } from '@agentlint/engine';
import { BUDGET_RULE } from '@agentlint/harness/context/team-budget';

export const withBudget = (maxTokens: number): ExampleTree => ({
  files: {
    'agentlint.json': { rules: { [BUDGET_RULE]: ['warning', { maxTokens }] } },
    'CLAUDE.md': '# Ferry\n\nKeep changes small, and say why each one is needed.\n',
  },
});

export const serverCopies = (release: string): ExampleTree => ({
  files: {
    '.mcp.json': { mcpServers: { tracker: { command: 'npx', args: ['-y', 'tracker-mcp@2'] } } },
    'opencode.json': { mcp: { tracker: { type: 'local', command: ['npx', release] } } },
  },
});

const skill = (step: string): string => `---\nname: release\ndescription: Use to publish a release.\n---\n\n${step}\n`;
export const skillCopies = (step: string): ExampleTree => ({
  files: {
    '.claude/skills/release/SKILL.md': skill('Tag, then publish.'),
    '.agents/skills/release/SKILL.md': skill(step),
  },
});

export const WORKFLOW = `# Workflow

- Read the issue before you start.
- Reproduce the fault in a test.
- Change one thing in each commit.
- Run the checks before you push.
- Say in the commit why it is needed.
- Ask before you add a dependency.
`;

export const ruleCopies = (added: string): ExampleTree => ({
  files: {
    '.claude/rules/workflow.md': WORKFLOW + added,
    '.cursor/rules/workflow.mdc': `---\nalwaysApply: true\n---\n\n${WORKFLOW}`,
  },
});

/** Skills named job-1 and up, with descriptions of so many characters. */
export const manySkills = (folder: string, count: number, length: number): ExampleTree => ({
  files: Object.fromEntries(
    Array.from({ length: count }, (_, index) => {
      const name = `job-${index + 1}`;
      const description = `Use for ${name}.`.padStart(length, 'Runs a chore. ');
      return [`${folder}/skills/${name}/SKILL.md`, `---\nname: ${name}\ndescription: ${description}\n---\n\nGo.\n`];
    }),
  ),
});

export const withListingRoom = (tokens: number): ExampleTree => ({
  files: { '.codex/config.toml': `[skills]\nmax_context_tokens = ${tokens}\n`, ...manySkills('.agents', 5, 0).files },
});
