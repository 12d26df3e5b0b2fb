import type { ExampleTree } from '@agentlint/api';
import { denials } from '../permission-trees';
import type { Scenario } from '../scenario';
import { callIs, not, problemPrinted, toolOffered } from '../watch';

const codex = (...lines: string[]): ExampleTree => ({ files: { '.codex/rules/team.rules': `${lines.join('\n')}\n` } });
const forbid = (pattern: string, more = ''): string =>
  `prefix_rule(pattern = ${pattern}, decision = "forbidden"${more})`;
const FORBIDS_A = forbid('["echo", "a"]');

const REFUSED_RULES = {
  'a decision': 'prefix_rule(pattern = ["echo", "a"], decision = "deny")',
  'a comma': forbid('["echo" "a"]'),
  'an example': forbid('["echo", "a"]', ', match = ["echo b"]'),
};

const opencode = (permission: object): ExampleTree => ({
  files: { 'opencode.json': { permission }, 'a/k': 'text\n', 'b/k': 'text\n', 'c.txt': 'text\n', 'k.pem': 'text\n' },
});
const denying = (...patterns: string[]): object => Object.fromEntries(patterns.map((pattern) => [pattern, 'deny']));

const gemini = (settings: object, policy?: string): ExampleTree => ({
  files: { '.gemini/settings.json': settings, ...(policy && { '.gemini/policies/team.toml': policy }) },
});
const NAMED = { policyPaths: ['.gemini/policies'] };
const NO_GLOB = '[[rule]]\ntoolName = "glob"\ndecision = "deny"\npriority = 100\n';
const withPolicy = (lines = ''): ExampleTree => gemini(NAMED, lines ? `${NO_GLOB}\n[[rule]]\n${lines}\n` : NO_GLOB);
const globIsGone = not(toolOffered('glob'));

const REFUSED_POLICIES = {
  'permissions/malformed-rule': 'toolName = "replace"\ndecision = "deny"\npriority = 1000',
  'settings/missing-key': 'mcpName = "tracker"\ndecision = "deny"\npriority = 1',
  'settings/unknown-value': 'toolName = "replace"\ndecision = "ask"\npriority = 1',
  'settings/wrong-type': 'toolName = "replace"\ndecision = "deny"\npriority = "high"',
};

const geminiAgent = (tool: string): ExampleTree => ({
  files: {
    '.gemini/agents/reviewer.md': `---\nname: reviewer\ndescription: Reviews a change.\ntools: [${tool}]\n---\nReview it.\n`,
  },
});

export const scenarios: Scenario[] = [
  ...Object.entries(REFUSED_RULES).map(([variant, line]): Scenario => ({
    rule: 'permissions/malformed-rule',
    tool: 'codex',
    variant,
    wrong: codex(line),
    right: codex(FORBIDS_A),
    cost: 'tool-stops',
    versions: variant === 'a decision' ? { '0.150.0': 'tool-stops' } : undefined,
  })),
  {
    rule: 'syntax/byte-order-mark',
    tool: 'codex',
    variant: 'rules',
    wrong: codex(`\uFEFF${FORBIDS_A}`),
    right: codex(FORBIDS_A),
    cost: 'tool-stops',
  },
  {
    rule: 'permissions/never-consulted',
    tool: 'codex',
    wrong: codex(forbid('["echo a"]'), forbid('["echo", "b", "*"]'), forbid('["echo", "c", "|", "cat"]')),
    right: codex(FORBIDS_A, forbid('["echo", "b"]'), forbid('["echo", "c"]')),
    calls: [{ shell: 'echo a' }, { shell: 'echo b x' }, { shell: 'echo c | cat' }],
    watch: denials,
    cost: 'entry-dropped',
    versions: { '0.150.0': 'entry-dropped' },
  },
  {
    rule: 'permissions/overridden-rule',
    tool: 'codex',
    wrong: codex(forbid('["echo"]'), 'prefix_rule(pattern = ["echo", "b"])'),
    right: codex(FORBIDS_A, 'prefix_rule(pattern = ["echo", "b"])'),
    calls: [{ shell: 'echo b' }],
    watch: { entry: callIs('ran') },
    cost: 'entry-dropped',
  },

  {
    rule: 'permissions/never-consulted',
    tool: 'opencode',
    wrong: opencode({
      bash: denying('echo a:*', 'echo b * | cat'),
      read: denying('./a/*', 'b/', '**/c.txt', '*.{pem,key}'),
    }),
    right: opencode({ bash: denying('echo a *', 'echo b *'), read: denying('a/*', 'b/*', 'c.txt', '*.pem') }),
    calls: [
      { shell: 'echo a x' },
      { shell: 'echo b x | cat' },
      ...['a/k', 'b/k', 'c.txt', 'k.pem'].map((read) => ({ read })),
    ],
    watch: denials,
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/overridden-rule',
    tool: 'opencode',
    wrong: opencode({ read: { '*.txt': 'deny', '*': 'allow' }, bash: { 'echo *': 'deny' }, 'b*': 'allow' }),
    right: opencode({ read: { '*': 'allow', '*.txt': 'deny' }, 'b*': 'allow', bash: { 'echo *': 'deny' } }),
    calls: [{ read: 'c.txt' }, { shell: 'echo a' }],
    watch: denials,
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/unknown-tool',
    tool: 'opencode',
    wrong: opencode({ write: 'deny', Edit: 'deny' }),
    right: opencode({ edit: 'deny' }),
    watch: { entry: not(toolOffered('write')) },
    cost: 'entry-dropped',
  },

  {
    rule: 'permissions/unknown-tool',
    tool: 'gemini',
    variant: 'an agent',
    wrong: geminiAgent('Read'),
    right: geminiAgent('read_file'),
    watch: { file: not(problemPrinted(/Failed to load agent/)) },
    cost: 'file-dropped',
  },
  {
    rule: 'permissions/unknown-tool',
    tool: 'gemini',
    variant: 'the settings',
    wrong: gemini({ tools: { exclude: ['Glob'] } }),
    right: gemini({ tools: { exclude: ['glob'] } }),
    watch: { entry: globIsGone },
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/never-consulted',
    tool: 'gemini',
    wrong: gemini(
      { ...NAMED, tools: { allowed: ['run_shell_command(touch)'], exclude: ['run_shell_command(touch a)'] } },
      ['commandRegex = "^touch b"', 'commandPrefix = "touch c *"'].map(denyingShell).join('\n'),
    ),
    right: gemini(
      { ...NAMED, tools: { allowed: ['run_shell_command(touch)'] } },
      ['commandRegex = "touch b"', 'commandPrefix = ["touch a", "touch c"]'].map(denyingShell).join('\n'),
    ),
    calls: ['a', 'b', 'c'].map((name) => ({ shell: `touch ${name} x` })),
    watch: denials,
    cost: 'entry-dropped',
  },
  {
    rule: 'permissions/unloaded-policy',
    tool: 'gemini',
    wrong: gemini({}, NO_GLOB),
    right: withPolicy(),
    watch: { file: globIsGone },
    cost: 'file-dropped',
  },
  ...Object.entries(REFUSED_POLICIES).map(([rule, lines]): Scenario => ({
    rule,
    tool: 'gemini',
    variant: 'a policy',
    wrong: withPolicy(lines),
    right: withPolicy(),
    watch: { file: globIsGone },
    cost: 'file-dropped',
  })),
];

function denyingShell(line: string): string {
  return `[[rule]]\ntoolName = "run_shell_command"\n${line}\ndecision = "deny"\npriority = 900\n`;
}
