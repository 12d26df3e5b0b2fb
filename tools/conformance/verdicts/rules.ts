// The settings that are tried, as people write them, slips included.
import fc from 'fast-check';

export type Files = Readonly<Record<string, string | object>>;

const listed = (text: string): string[] => text.split(/\||\n */);
const some = <T>(items: readonly T[], minLength: number, maxLength: number): fc.Arbitrary<T[]> =>
  fc.shuffledSubarray([...items], { minLength, maxLength });
const sometimes = <T>(...values: T[]): fc.Arbitrary<T | undefined> => fc.constantFrom(undefined, undefined, ...values);
const within = (tool: string, patterns: readonly string[]): string[] => patterns.map((one) => `${tool}(${one})`);

const COMMANDS = listed(`git *|git push *|git push|git push:*|git push*|git * main|git * --force|* --force|git commit *
  git tag *|git add:*|make *|make*|make test|make test *|deploy *|deploy prod|deploy:*|./deploy *|task *|task build:*
  task build*|task test|touch *|touch a|touch:*|mkdir *|rm *|cp *|cat *|ls *|echo *|head *|sh *|timeout *|* prod`);
const PATHS = listed(`.env|./.env|/.env|.env*|*.env|**/.env|.env.*|*.pem|**/*.pem|secrets/**|/secrets/**|./secrets/**
  secrets/*|secrets|**/secrets/**|src/**|/src/**|src/*|src/gen/**|*.md|docs/*.md|docs/**/*.md|*.lock|**|*.{pem,key}`);
const PREFIXES = listed(`git|git push|git push origin|git tag|git commit -m|git add|make|make test|deploy|deploy prod
  ./deploy|task|task build|touch|touch a|mkdir|rm|cp|cat|ls|echo|head|sh|timeout|/usr/bin/git`);

export const SERVER = { command: 'mark-server' };

function claude(): fc.Arbitrary<Files> {
  const others = listed(
    'Bash|Read|Edit|Write|Write(docs/**)|mcp__docs|mcp__docs__*|mcp__docs__ping|mcp__*|bash(git *)',
  );
  const list = (most: number): fc.Arbitrary<string[]> =>
    fc
      .tuple(
        some(within('Bash', COMMANDS), most / 2, most),
        some([...within('Read', PATHS), ...within('Edit', PATHS)], 1, 4),
        sometimes(...others, ...others.map(() => undefined)),
      )
      .map(([commands, paths, other]) => [...commands, ...paths, ...(other ? [other] : [])]);
  return fc
    .record({ allow: list(16), ask: list(2), deny: list(4), defaultMode: sometimes('acceptEdits', 'dontAsk') })
    .map((permissions) => ({ '.claude/settings.json': { permissions } }));
}

function codex(): fc.Arbitrary<Files> {
  const patterns = [...PREFIXES.map((one) => one.split(' ')), ['git', ['push', 'tag']], [['make', 'task'], 'test']];
  const rule = fc
    .tuple(fc.constantFrom(...patterns), fc.constantFrom('allow', 'allow', 'prompt', 'forbidden'))
    .map(([pattern, decision]) => `prefix_rule(pattern = ${JSON.stringify(pattern)}, decision = "${decision}")\n`);
  return fc.array(rule, { minLength: 10, maxLength: 14 }).map((rules) => ({ '.codex/rules/a.rules': rules.join('') }));
}

function opencode(): fc.Arbitrary<Files> {
  const decision = fc.constantFrom('allow', 'allow', 'ask', 'deny');
  const table = (patterns: readonly string[], most: number): fc.Arbitrary<object> =>
    fc
      .tuple(sometimes('ask', 'deny'), some(patterns, most / 2, most), fc.infiniteStream(decision))
      .map(([rest, keys, decisions]) => ({
        '*': rest,
        ...Object.fromEntries(keys.map((key) => [key, decisions.next().value])),
      }));
  const permission = fc.record({
    '*': sometimes('ask', 'allow'),
    bash: table(COMMANDS, 14),
    read: table(PATHS, 6),
    edit: table(PATHS, 6),
    'docs_*': sometimes('ask', 'deny'),
  });
  const agent = sometimes({ build: { permission: { bash: { 'make *': 'deny', 'git tag *': 'allow' } } } });
  return fc
    .tuple(fc.record({ permission, agent }), sometimes({ bash: { '*': 'ask', 'touch *': 'allow' } }))
    .map(([config, inner]) => ({
      'opencode.json': config,
      ...(inner && { '.opencode/opencode.json': { permission: inner } }),
    }));
}

function gemini(): fc.Arbitrary<Files> {
  const SHELL = 'run_shell_command';
  const subjects = [
    ...PREFIXES.map((prefix) => `toolName = "${SHELL}"\ncommandPrefix = "${prefix}"`),
    ...['git .*--force', 'deploy.*prod'].map((pattern) => `toolName = "${SHELL}"\ncommandRegex = "${pattern}"`),
    ...[SHELL, 'write_file', 'read_file', 'mcp_docs_*'].map((name) => `toolName = "${name}"`),
  ];
  const rule = fc
    .tuple(fc.constantFrom(...subjects), fc.constantFrom('allow', 'allow', 'deny', 'ask_user'), fc.nat(9))
    .map(([subject, decision, rank]) => `[[rule]]\n${subject}\ndecision = "${decision}"\npriority = ${rank * 100}\n`);
  const tools = fc.record({
    allowed: fc.oneof(fc.constant([SHELL, 'write_file']), some(within(SHELL, PREFIXES), 8, 14), fc.constant([])),
    exclude: some([`${SHELL}(git push)`, 'read_file', 'mcp_docs_ping'], 0, 1),
  });
  return fc.tuple(tools, fc.array(rule, { minLength: 6, maxLength: 12 })).map(([lists, rules]) => ({
    '.gemini/settings.json': { tools: lists, policyPaths: ['.gemini/policies'] },
    '.gemini/policies/a.toml': rules.join(''),
  }));
}

/** It has few rules of its own, and is also shown those of Claude Code, whose settings it reads in part. */
function copilot(): fc.Arbitrary<Files> {
  return claude().map((files) => ({ ...files, '.github/copilot/settings.json': { disabledMcpServers: ['docs'] } }));
}

export const RULES = { claude, codex, opencode, gemini, copilot };
