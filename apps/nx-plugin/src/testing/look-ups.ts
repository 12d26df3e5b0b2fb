// Files whose findings depend on others that they name, repeat or share a list with.

const json = (value: unknown): string => JSON.stringify(value);

export const WORKFLOW = `# Workflow

- Read the issue before you start.
- Reproduce the fault in a test.
- Change one thing in each commit.
- Run the checks before you push.
- Say in the commit why it is needed.
- Ask before you add a dependency.
`;
const TRACKER = 'https://mcp.example.com/tracker';

export const described = (name: string, more = ''): string =>
  `---\nname: ${name}\ndescription: Use for the chore called ${name}\n${more}---\n\nGo.\n`;

export const JOBS = Object.fromEntries(
  [1, 2, 3, 4, 5].map((number) => [`.agents/skills/job-${number}/SKILL.md`, [described(`job-${number}`)] as const]),
);

/** By path from a folder, each with the texts that it may have. */
export const LOOK_UPS = {
  '.claude/agents/packer.md': [described('packer', 'skills: [wrap]\n'), described('boxer')],
  '.claude/skills/wrap/SKILL.md': [described('wrap'), described('wrap', 'disable-model-invocation: true\n')],
  '.claude/skills/fork/SKILL.md': [described('fork', 'context: fork\nagent: packer\n')],
  '.claude/settings.json': [
    json({ permissions: { allow: ['mcp__traker'] } }),
    json({ permissions: { deny: ['Bash(rm'] } }),
  ],
  '.mcp.json': ['tracker', 'traker'].map((name) => json({ mcpServers: { [name]: { type: 'http', url: TRACKER } } })),
  'opencode.json': [json({ mcp: {} }), json({ mcp: { tracker: { type: 'remote', url: TRACKER } } })],
  'CLAUDE.md': [WORKFLOW, '# Rules\n\nPrices are in `src/price-list.ts`.\n'],
  'lib/price-list.ts': ['export {};\n'],
  '.claude/rules/workflow.md': [WORKFLOW, `${WORKFLOW}- Never push to the main branch.\n`],
  '.cursor/rules/workflow.mdc': [`---\nalwaysApply: true\n---\n\n${WORKFLOW}`],
  '.codex/config.toml': [40, 4000].map((tokens) => `[skills]\nmax_context_tokens = ${tokens}\n`),
  ...JOBS,
} as const satisfies Record<string, readonly string[]>;

/** Texts of the workspace's package.json. The older Claude Code drops a whole file for one malformed rule. */
export const PINS = ['2.1.30', '^2.1.30'].map((version) =>
  json({ name: 'workspace', private: true, optionalDependencies: { '@anthropic-ai/claude-code': version } }),
);
